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
  // With NaN, neither `a < b` nor `a >= b` holds.
  return OPPOSITES[value.op] && (value.info.commutative || isInteger(value.args[0].type))
    ? OPPOSITES[value.op]
    : undefined;
}

/** The opposite of a condition that is already a tree. */
export function negate(condition: Value): Value {
  if (condition.op === 'not') return condition.args[0];
  if (condition.op === 'const') return createConst(BOOL, [condition.data[0] ? 0 : 1]);
  const opposite = oppositeOf(condition);
  return createNode(opposite ?? 'not', BOOL, opposite ? condition.args : [condition], null, 'none', condition.pos);
}
