/**
 * GLSL leaves an `out` parameter undefined until it is written. Browsers start it at zero, and shaders count on that:
 * `void mainImage(out vec4 color, vec2 at) { color += ...; }`. Most functions write theirs first, and stay as they are.
 */

import { childCount } from '@tepui/glsl-ir';
import { filledConst } from '../ir/create';
import type { Block, NirFunction, Store, Value, VariablePlace } from '../ir/nir';
import { blocksOf, constantIndex, isControl, isFixedStep, isPlace, pathOf, rootVariable } from '../ir/query';
import { prependTo } from '../ir/rewrite';

/** A bit for each of the parameter's members, elements or components. Those from the last bit on share it. */
type Parts = number;

const LAST_BIT = 29;
const ALL: Parts = 2 ** (LAST_BIT + 1) - 1;
/** Something unwritten can be seen. Its union with any parts is itself. */
const EXPOSED: Parts = -1;

function partsTouched(place: Value): Parts {
  const [step] = pathOf(place);
  return step && isFixedStep(step) ? 1 << Math.min(constantIndex(step), LAST_BIT) : ALL;
}

function partsFilled({ args: [place], data: components }: Store): Parts {
  if (place.op === 'variable') return components?.reduce((parts, component) => parts | (1 << component), 0) ?? ALL;
  const isOnePart = !components && place.args[0].op === 'variable' && isFixedStep(place);
  return isOnePart && constantIndex(place) < LAST_BIT ? partsTouched(place) : 0;
}

/** The parts that can still be unwritten after an instruction. */
function unwrittenAfter(instruction: Value, parameter: VariablePlace, before: Parts): Parts {
  if (isControl(instruction)) {
    const after = blocksOf(instruction).reduce((parts, block) => parts | unwritten(block, parameter, before), 0);
    return instruction.op === 'if' ? after : after | before;
  }
  if (instruction.op === 'return') return EXPOSED;
  if (instruction.op === 'discard' || instruction.op === 'unreachable') return 0;
  const index = instruction.args.findIndex((arg) => isPlace(arg) && rootVariable(arg) === parameter.data);
  if (index < 0 || isPlace(instruction)) return before;
  if (instruction.op === 'store') return before & ~partsFilled(instruction);
  const receiver = instruction.op === 'call' && instruction.data.params[index];
  if (receiver && receiver.op === 'variable' && receiver.data.direction === 'out') return 0;
  return before & partsTouched(instruction.args[index]) ? EXPOSED : before;
}

function unwritten(block: Block, parameter: VariablePlace, before: Parts): Parts {
  let parts = before;
  for (let i = 0; i < block.length && parts > 0; i++) parts = unwrittenAfter(block[i], parameter, parts);
  return parts;
}

export function zeroOutParameters(fn: NirFunction): void {
  for (const parameter of fn.params) {
    if (parameter.op !== 'variable' || parameter.data.direction !== 'out') continue;
    const { type } = parameter;
    if (unwritten(fn.body, parameter, Math.min(2 ** childCount(type) - 1, ALL)) !== 0)
      prependTo(fn, (b) => b.store(parameter, filledConst(type, 0)));
  }
}
