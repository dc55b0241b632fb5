import type { Availability, Stage } from '@tepui/glsl-parser';
import { COMPUTE_SHADERS, MESH_STAGES, RAY_STAGES } from '@tepui/glsl-parser/conditions';
import { type Context, requireFeature } from '../../context';

/** What a language needs to have each stage at all. Drivers refuse most stages only at their layouts. */
const STAGE_FEATURES: Readonly<Record<Stage, Availability | null>> = {
  vertex: null,
  'tess-control': null,
  'tess-evaluation': null,
  geometry: null,
  fragment: null,
  compute: COMPUTE_SHADERS,
  task: MESH_STAGES,
  mesh: MESH_STAGES,
  'ray-generation': RAY_STAGES,
  intersection: RAY_STAGES,
  'any-hit': RAY_STAGES,
  'closest-hit': RAY_STAGES,
  miss: RAY_STAGES,
  callable: RAY_STAGES,
};

export function requireStage(cx: Context): void {
  const { stage } = cx.language;
  const feature = STAGE_FEATURES[stage];
  if (feature) requireFeature(cx, feature, `a ${stage} shader`, { pos: 0, end: 0 });
}
