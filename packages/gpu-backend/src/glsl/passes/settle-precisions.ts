/**
 * Two kinds of operation have a precision that their result does not show (GLSL ES 3.20, 4.7.3). A comparison is made at
 * that of its operands. An operation on literals and booleans alone takes that of what consumes it. The optimiser
 * changes both operands and consumers, so this first writes the precision on the operation, for `keepPrecision`.
 */
import { higherPrecision, type Precision } from '@tepui/glsl-ir';
import {
  type Block,
  blocksOf,
  forEachIncoming,
  isControl,
  isPlace,
  type NirFunction,
  type NirShader,
  phisOf,
  type Value,
} from '@tepui/nir';
import { destinationPrecision, isNumber } from '../precision-ranks';
import type { Target } from '../target';

/** What may stand for the source's default precision. Only in ES 1.00 can a fragment shader lack `highp`. */
function highestAvailable({ stage, globals, functions }: NirShader, { isEs100 }: Target): Precision {
  if (!isEs100 || stage !== 'fragment') return 'highp';
  const declared = [globals.filter(({ builtin }) => !builtin), ...functions.flatMap((fn) => [fn.locals, fn.params])];
  return declared.flat().some(({ precision }) => precision === 'highp') ? 'highp' : 'mediump';
}

function settleFunction(fn: NirFunction, fallback: Precision): void {
  const inherit = (operand: Value, precision: Precision): void => {
    const computes = operand.info.effect === 'none' && operand.op !== 'const' && operand.op !== 'param';
    if (operand.precision === 'none' && computes && !isPlace(operand) && isNumber(operand))
      operand.precision = precision === 'none' ? fallback : precision;
  };
  const settle = (user: Value): void => {
    const { args, info } = user;
    const isTest =
      info.effect === 'none' && args.some(isNumber) && 'scalar' in user.type && user.type.scalar === 'bool';
    if (isTest) {
      const highest = args.reduce<Precision>((found, { precision }) => higherPrecision(found, precision), 'none');
      user.precision = highest === 'none' ? fallback : highest;
    }
    for (let i = 0; i < args.length; i++) {
      if (args[i].precision !== 'none') continue;
      const isApart = user.op === 'texture' || isPlace(user) || (i > 0 && info.typing === 'first');
      inherit(args[i], destinationPrecision(fn, user, i) ?? (isApart ? 'none' : user.precision));
    }
  };
  const walk = (block: Block): void => {
    for (let i = block.length - 1; i >= 0; i--) {
      const instruction = block[i];
      if (isControl(instruction)) {
        if (phisOf(instruction).length > 0) forEachIncoming(instruction, (phi, value) => inherit(value, phi.precision));
        blocksOf(instruction).forEach(walk);
      }
      settle(instruction);
    }
  };
  walk(fn.body);
}

export function settlePrecisions(shader: NirShader, target: Target): void {
  const fallback = highestAvailable(shader, target);
  for (const fn of shader.functions) settleFunction(fn, fallback);
}
