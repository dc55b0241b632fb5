import { type Language, STAGE_INFO } from '@tepui/glsl-parser';
import type { Variable } from '../../ir/ir';
import type { ResourceLimits } from '../../ir/shader';
import { isPerVertex } from '../../types/location-count';
import { arrayLength } from '../../types/queries';

const NO_LIMIT = 0x7fffffff;

const widened = new WeakMap<ResourceLimits, ResourceLimits>();

function widen(limits: ResourceLimits): ResourceLimits {
  const entries = Object.entries(limits).map(([name, value]) => {
    const bound = name.startsWith('gl_Min') ? -NO_LIMIT : NO_LIMIT;
    return [name, typeof value === 'number' ? bound : value.map(() => bound)];
  });
  return Object.fromEntries(entries);
}

/** For a stage whose limits are not known: the widest that it could have been compiled with. */
export function widestLimits(
  defaults: ResourceLimits,
  { stage }: Language,
  globals: readonly Variable[],
): ResourceLimits {
  const widest = widened.get(defaults) ?? widen(defaults);
  widened.set(defaults, widest);
  if (STAGE_INFO[stage].inputsPerVertexOf !== 'patch') return widest;
  // This limit is the length of the inputs from a patch, and so is known after all.
  const input = globals.find(
    ({ mode, type, qualifiers }) => mode === 'in' && type.kind === 'array' && isPerVertex(stage, mode, qualifiers),
  );
  return input ? { ...widest, gl_MaxPatchVertices: arrayLength(input.type) } : widest;
}
