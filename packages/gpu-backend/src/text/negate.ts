import { BOOL } from '@tepui/glsl-ir';
import { createConst, type OperatorOpcode, type Value } from '@tepui/nir';
import { createNode } from '@tepui/nir/internal';

function oppositeOf(condition: Value): OperatorOpcode | undefined {
  const { op } = condition;
  if (op === 'eq') return 'ne';
  if (op === 'ne') return 'eq';
  if (op === 'allEqual') return 'anyNotEqual';
  if (op === 'anyNotEqual') return 'allEqual';
  const operand = condition.args[0]?.type;
  // With NaN, neither `a < b` nor `a >= b` holds.
  if (operand?.kind !== 'scalar' || operand.scalar === 'float' || operand.scalar === 'double') return undefined;
  return op === 'lt' ? 'ge' : op === 'ge' ? 'lt' : op === 'gt' ? 'le' : op === 'le' ? 'gt' : undefined;
}

/** The opposite of a condition that is already a tree. */
export function negate(condition: Value): Value {
  if (condition.op === 'not') return condition.args[0];
  if (condition.op === 'const') return createConst(BOOL, [condition.data[0] ? 0 : 1]);
  const opposite = oppositeOf(condition);
  return createNode(opposite ?? 'not', BOOL, opposite ? condition.args : [condition], null, 'none', condition.pos);
}
