import { STAGE_INFO } from '@tepui/glsl-parser';
import { forEachInstruction, type NirShader, type Value } from '@tepui/nir';
import { constantIn, constantsOf } from '../../constants/dependencies';
import type { Target } from '../target';

const DEEPEST_INDEX = 12;

/** Adds an expression made only of constants and counters. */
function pinIndex(index: Value, counters: ReadonlySet<Value>, pinned: Set<Value>, depth: number): boolean {
  if (index.op === 'const' || pinned.has(index)) return true;
  if (!counters.has(index.op === 'load' ? index.args[0] : index)) {
    if (index.info.effect !== 'none' || index.args.length === 0 || depth > DEEPEST_INDEX) return false;
    if (!index.args.every((arg) => pinIndex(arg, counters, pinned, depth + 1))) return false;
  }
  pinned.add(index);
  return true;
}

/**
 * The values that mean less once they are in a variable: an index that Appendix A allows because it is made of loop
 * counters, `gl_InvocationID` as the index of an output, and a specialisation constant as a texel offset.
 */
export function findPinned(shader: NirShader, target: Target): Set<Value> {
  const pinned = new Set<Value>();
  const { isEs100 } = target;
  if (!isEs100 && !STAGE_INFO[shader.stage].sharesOutputs && constantsOf(shader).length === 0) return pinned;
  const counters = new Set<Value>();
  for (const { body } of shader.functions) {
    forEachInstruction(body, (instruction) => {
      const [first, second] = instruction.args;
      if (instruction.op === 'load' && first.op === 'variable' && first.data.name === 'gl_InvocationID')
        pinned.add(instruction);
      else if (constantIn(instruction)) pinned.add(instruction);
      else if (isEs100 && instruction.op === 'element') pinIndex(second, counters, pinned, 0);
      else if (isEs100 && instruction.op === 'loop') {
        const counter = instruction.data.test.at(-1)?.args[0].args[0];
        if (counter?.op === 'load' || counter?.op === 'phi')
          counters.add(counter.op === 'load' ? counter.args[0] : counter);
      }
    });
  }
  for (const value of pinned) if (value.op !== 'phi') value.name = '';
  return pinned;
}
