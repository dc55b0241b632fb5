import { API_LIMITS, type ResourceLimits } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import type { LinkContext } from '../context';

export type LimitName = keyof ResourceLimits;

export function limitOf(context: LinkContext, name: LimitName): number {
  const value = context.resourceLimits[name] ?? API_LIMITS[name];
  return typeof value === 'number' ? value : Infinity;
}

/** The stage's part in the names of its limits. */
export const STAGE_WORDS: Readonly<Record<Stage, string>> = {
  vertex: 'Vertex',
  'tess-control': 'TessControl',
  'tess-evaluation': 'TessEvaluation',
  geometry: 'Geometry',
  fragment: 'Fragment',
  compute: 'Compute',
  task: 'Task',
  mesh: 'Mesh',
  'ray-generation': 'RayGeneration',
  intersection: 'Intersection',
  'any-hit': 'AnyHit',
  'closest-hit': 'ClosestHit',
  miss: 'Miss',
  callable: 'Callable',
};
