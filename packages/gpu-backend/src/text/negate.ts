import { BOOL, isInteger } from '@tepui/glsl-ir';
import type { Opcode } from '@tepui/nir';
import { createConst, createNode, type OperatorOpcode, type Value } from '@tepui/nir';

const OPPOSITES: Partial<Record<Opcode, OperatorOpcode>> = {
  eq: 'ne',
  ne: 'eq',
  allEqual: 'anyNotEqual',
  anyNotEqual: 'allEqual',
  lt: 'ge',
  ge: 'lt',
  gt: 'le',
  le: 'gt',
};

function oppositeOf(value: Value): OperatorOpcode | undefined {
  const opposite = OPPOSITES[value.op];
  // With NaN, neither `a < b` nor `a >= b` holds, and on Dawn neither `a == b` nor `a != b`.
  const isOfFloats =
    value.info.typing === 'comparison' && !isInteger(value.args[0].type) && value.args[0].type !== BOOL;
  return isOfFloats && value.op !== 'ne' ? undefined : opposite;
}

/** The opposite of a condition that is already a tree. */
export function negate(condition: Value): Value {
  if (condition.op === 'not') return condition.args[0];
  if (condition.op === 'const') return createConst(BOOL, [condition.data[0] ? 0 : 1]);
  const opposite = oppositeOf(condition);
  return createNode(opposite ?? 'not', BOOL, opposite ? condition.args : [condition], null, 'none', condition.pos);
}
