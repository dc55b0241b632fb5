import { numericTypeOf } from '@tepui/glsl-ir';
import { type Builder, insertComponents, rootVariable, type Value } from '@tepui/nir';
import { slice } from './build';

/** Core WGSL assigns to one component or to the whole vector, never to `v.xy`. */
export function lowerSwizzleStores(instruction: Value, b: Builder): null | undefined {
  if (instruction.op !== 'store' || instruction.data === null || instruction.data.length === 1) return undefined;
  const [place, value] = instruction.args;
  const { mode } = rootVariable(place);
  if (mode === 'buffer' || mode === 'shared') {
    // Another invocation may be writing the other components.
    for (const [i, component] of instruction.data.entries()) b.store(place, slice(b, value, i, 1), [component]);
  } else {
    b.store(place, insertComponents(b, numericTypeOf(place), b.load(place), value, instruction.data));
  }
  return null;
}
