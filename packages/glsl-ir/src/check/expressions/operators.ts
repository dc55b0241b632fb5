/** Operators without side effects (GLSL 4.60 section 5.9). */

import type { ast } from '@tepui/glsl-parser';
import { evaluateUnary } from '../../evaluate/operators';
import { createConstant } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { BOOL, ERROR, VOID } from '../../types/builtin-types';
import { holds, isInteger } from '../../types/queries';
import { isCooperative, isNumeric, isReference, type Type } from '../../types/type';
import { allows, type Context, requireFeature } from '../context';
import { withTestPrecision } from '../declarations/types/precision';
import { checkWebGlOperand } from '../webgl/operators';
import { arithmeticType, convertOperand, isNumber, isShift, rejectOperands, requireOperator } from './arithmetic';
import { commonType, convert } from './conversion';
import { CONSTANT_SEQUENCES, INTEGER_OPERATORS } from './features';
import { binary, construct, sequence } from './folding';
import { INVALID, reject } from './invalid';
import { higherPrecision } from './precision';
import { requireWholeValue } from './whole-value';

function isBoolVector(type: Type): boolean {
  return type.kind === 'vector' && type.scalar === 'bool';
}

export function checkUnary(cx: Context, node: ast.UnaryExpression): Expression {
  const { operator, pos } = node;
  const operand = cx.checkExpression(node.operand);
  const { type, precision } = operand;
  if (type === ERROR) return INVALID;
  if (operator === '~') requireFeature(cx, INTEGER_OPERATORS, "the '~' operator", node);
  const fits =
    operator === '!'
      ? type === BOOL
      : operator === '~'
        ? isInteger(type)
        : isNumber(type) || (operator === '-' && isCooperative(type));
  if (!fits) {
    const help = operator === '!' && isBoolVector(type) ? "for vectors, use 'not(x)'" : undefined;
    return reject(cx, 'invalid-operand', `cannot apply '${operator}' to '${type.name}'`, node, help);
  }
  // A copy rather than the operand itself, since `+x` is not an l-value.
  if (operator === '+') return construct(cx, type, [operand], pos);
  if (operand.kind === 'constant') return createConstant(type, evaluateUnary(operator, operand), precision, pos);
  return { kind: 'unary', type, precision, pos, operator, operand };
}

function checkSequence(cx: Context, left: Expression, right: Expression, node: ast.BinaryExpression): Expression {
  if (!checkWebGlOperand(cx, ',', left.type, node.left) || !checkWebGlOperand(cx, ',', right.type, node.right))
    return INVALID;
  if (left.kind === 'constant' && right.kind === 'constant' && allows(cx, CONSTANT_SEQUENCES)) return right;
  return sequence(left, right, node.pos);
}

export function applyBinary(cx: Context, node: ast.BinaryExpression, left: Expression, right: Expression): Expression {
  const { operator, pos } = node;
  if (left.type === ERROR || right.type === ERROR) return INVALID;
  switch (operator) {
    case ',':
      return checkSequence(cx, left, right, node);
    case '&&':
    case '||':
    case '^^':
      if (left.type !== BOOL || right.type !== BOOL) break;
      return binary(cx, operator, BOOL, 'none', left, right, pos);
    case '==':
    case '!=':
    case '<':
    case '>':
    case '<=':
    case '>=': {
      const type = commonType(cx, left.type, right.type);
      if (!type || (operator !== '==' && operator !== '!=' && (type.kind !== 'scalar' || type === BOOL))) break;
      if (!isNumeric(type) && holds(type, isReference))
        return reject(cx, 'invalid-operand', 'references cannot be compared', node, "convert them to 'uint64_t' first");
      if (!isNumeric(type) && holds(type, isCooperative)) break;
      if (!requireWholeValue(cx, type, 'comparing', node)) return INVALID;
      const [first, second] = withTestPrecision(cx, [convert(cx, left, type), convert(cx, right, type)]);
      return binary(cx, operator, BOOL, 'none', first, second, pos);
    }
    default: {
      const type = arithmeticType(cx, operator, left.type, right.type);
      if (!type && cx.families.references && (isReference(left.type) || isReference(right.type)))
        return cx.families.references.computeAddress(cx, operator, left, right, node);
      const matrix = type ? undefined : cx.families.matrices?.matrixArithmeticType(operator, left.type, right.type);
      if (matrix) return binary(cx, operator, matrix, 'none', left, right, pos);
      if (!type) break;
      requireOperator(cx, operator, node);
      const precision = isShift(operator) ? left.precision : higherPrecision(left.precision, right.precision);
      const first = convertOperand(cx, operator, left, type);
      return binary(cx, operator, type, precision, first, convertOperand(cx, operator, right, type), pos);
    }
  }
  return rejectOperands(cx, operator, left, right, node);
}

export function requireBoolean(cx: Context, condition: Expression, span: ast.Span): Expression {
  if (condition.type === BOOL || condition.type === ERROR) return condition;
  const help = isBoolVector(condition.type) ? "reduce it with 'any(x)' or 'all(x)'" : undefined;
  return reject(cx, 'invalid-condition', `a condition must be a 'bool', not '${condition.type.name}'`, span, help);
}

export function applyConditional(
  cx: Context,
  node: ast.ConditionalExpression,
  condition: Expression,
  first: Expression,
  second: Expression,
): Expression {
  if (condition.type === ERROR || first.type === ERROR || second.type === ERROR) return INVALID;
  const type = commonType(cx, first.type, second.type);
  if (!type) return rejectOperands(cx, '?:', first, second, node);
  if (type !== VOID && !requireWholeValue(cx, type, 'selecting', node)) return INVALID;
  if (!checkWebGlOperand(cx, '?:', type, node)) return INVALID;

  const whenTrue = convert(cx, first, type);
  const whenFalse = convert(cx, second, type);
  const precision = higherPrecision(whenTrue.precision, whenFalse.precision);
  if (condition.kind === 'constant' && whenTrue.kind === 'constant' && whenFalse.kind === 'constant')
    return createConstant(type, (condition.values[0] ? whenTrue : whenFalse).values, precision, node.pos);
  return { kind: 'conditional', type, precision, pos: node.pos, condition, whenTrue, whenFalse };
}
