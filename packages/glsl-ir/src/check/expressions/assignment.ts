/** Assignments, `++` and `--` (GLSL 4.60 sections 5.8 and 5.9). */

import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import type { Context } from '../context';
import { checkAccess } from './access';
import { arithmeticType, convertOperand, isNumber, rejectOperands, requireOperator } from './arithmetic';
import { coerce } from './conversion';
import { INVALID, reject } from './invalid';
import { markReadLeniently, markWritten } from './static-use';
import { requireWholeValue } from './whole-value';

export function checkAssignment(cx: Context, node: ast.AssignmentExpression): Expression {
  const { operator, pos } = node;
  const target = checkAccess(cx, node.target);
  const { type, precision } = target;
  markWritten(cx, target, node.target);
  let value = cx.checkExpression(node.value);
  if (type === ERROR || value.type === ERROR) return INVALID;

  const copy =
    operator === null &&
    type.kind === 'struct' &&
    type.isBlock &&
    cx.families.laterVersions?.copyBlock(cx, value, type);
  if (copy) {
    value = copy;
  } else if (operator === null) {
    // `markWritten` has reported an opaque target.
    if (type.hasOpaque || !requireWholeValue(cx, type, 'assigning', node)) return INVALID;
    value = coerce(cx, value, type, node.value);
  } else if (type.kind === 'reference' && cx.families.references) {
    markReadLeniently(cx, target, node.target);
    value = cx.families.references.checkStep(cx, target, value, node);
  } else if (cx.families.matrices?.matrixArithmeticType(operator, type, value.type) === type) {
    markReadLeniently(cx, target, node.target);
  } else {
    const result = arithmeticType(cx, operator, type, value.type);
    if (result !== type) return rejectOperands(cx, `${operator}=`, target, value, node);
    requireOperator(cx, operator, node);
    markReadLeniently(cx, target, node.target);
    value = convertOperand(cx, operator, value, result);
  }
  return { kind: 'assign', type, precision, pos, operator, target, value };
}

export function checkUpdate(cx: Context, node: ast.UpdateExpression): Expression {
  const target = checkAccess(cx, node.operand);
  if (target.type === ERROR) return INVALID;
  if (!isNumber(target.type))
    return reject(cx, 'invalid-operand', `cannot apply '${node.operator}' to '${target.type.name}'`, node);
  markReadLeniently(cx, target, node.operand);
  markWritten(cx, target, node.operand);
  return {
    kind: 'update',
    type: target.type,
    precision: target.precision,
    pos: node.pos,
    operator: node.operator,
    prefix: node.prefix,
    target,
  };
}
