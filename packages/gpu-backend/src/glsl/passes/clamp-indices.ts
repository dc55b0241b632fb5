import { childCount, features, INT } from '@tepui/glsl-ir';
import {
  filledConst,
  forEachInstruction,
  jumpOf,
  type Loop,
  type NirShader,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import type { Target } from '../target';

/** A counter that rises from zero or above, with what it stays below in the loop's body. */
function risingCounter({ args, data }: Loop): [counter: Value, end: number] | undefined {
  const [test] = jumpOf(data.test).args;
  if (test.op !== 'lt' && test.op !== 'le') return undefined;
  const [counter, limit] = test.args;
  const at = counter.op === 'phi' ? data.params.indexOf(counter) : -1;
  if (at < 0 || limit.op !== 'const') return undefined;
  const [start, next] = [args[at], jumpOf(data.step).args[at]];
  const step = next?.op === 'add' && next.args[0] === counter ? next.args[1] : undefined;
  const end = Number(limit.data[0]) + Number(test.op === 'le');
  const rises = step?.op === 'const' && step.data[0] > 0 && end + Number(step.data[0]) < 2 ** 31;
  return rises && start.op === 'const' && start.data[0] >= 0 ? [counter, end] : undefined;
}

/** The elements that a loop's counter picks, and cannot miss. */
function findCountedElements({ functions }: NirShader): Set<Value> {
  const found = new Set<Value>();
  for (const { body } of functions) {
    forEachInstruction(body, (loop) => {
      if (loop.op !== 'loop') return;
      const [counter, end = 0] = risingCounter(loop) ?? [];
      forEachInstruction(counter ? loop.data.body : [], (place) => {
        if (place.op === 'element' && place.args[1] === counter && end <= childCount(place.args[0].type))
          found.add(place);
      });
    });
  }
  return found;
}

/** Browsers keep every index in range (WebGL 1.0, "Out-of-Range Array Accesses"), and drivers do not. */
export function clampIndices(shader: NirShader, target: Target): void {
  const counted = findCountedElements(shader);
  rewriteShader(shader, (place, b) => {
    if (place.op !== 'element' || counted.has(place)) return undefined;
    const [whole, index] = place.args;
    // Only a loop's counter can choose among samplers or colours, and drivers must see that it does.
    const isColor = shader.stage === 'fragment' && whole.type.kind === 'array' && rootVariable(place).mode === 'out';
    if (index.op === 'const' || place.type.kind === 'sampler' || isColor) return undefined;
    const isInteger = index.type !== INT || target.has(features.INTEGER_OPERATORS);
    const value = isInteger ? index : b.convert(index, 'float');
    const clamped = b.op(
      'clamp',
      value,
      filledConst(value.type, 0),
      filledConst(value.type, childCount(whole.type) - 1),
    );
    return b.element(whole, isInteger ? clamped : b.convert(clamped, 'int'));
  });
}
