import { numericTypeOf } from '@tepui/glsl-ir';
import { type Builder, insertComponents, type Value } from '@tepui/nir';

/** Core WGSL assigns to one component or to the whole vector, never to `v.xy`. Memory that others see has scalars by now. */
export function lowerSwizzleStores(instruction: Value, b: Builder): null | undefined {
  if (instruction.op !== 'store' || instruction.data === null || instruction.data.length === 1) return undefined;
  const [place, value] = instruction.args;
  b.store(place, insertComponents(b, numericTypeOf(place), b.load(place), value, instruction.data));
  return null;
}
