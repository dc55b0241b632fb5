/** What a version needs before it can state a variable's location or binding. */
import { blockOf, features, withoutArrays } from '@tepui/glsl-ir';
import { type Availability, any, type Stage } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { NirVariable } from '@tepui/nir';

export function locationFeature(variable: NirVariable, stage: Stage): Availability {
  const { mode } = variable;
  if (mode === 'uniform') return features.UNIFORM_LOCATIONS;
  if (stage === (mode === 'in' ? 'vertex' : 'fragment')) return features.ATTRIBUTE_LOCATIONS;
  return blockOf(variable) ? features.BLOCK_LOCATIONS : features.VARYING_LOCATIONS;
}

export function bindingFeature({ mode, type }: NirVariable): Availability {
  if (mode === 'buffer') return conditions.BUFFER_BLOCKS;
  return withoutArrays(type).kind === 'atomic-counter'
    ? conditions.ATOMIC_COUNTERS
    : any(features.BINDINGS, conditions.VULKAN);
}
