/** The types of arithmetic, shifts and bitwise operators (GLSL 4.60 section 5.9). */

import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import { isInteger, productType } from '../../types/queries';
import { isNumeric, type NumericType, type Type } from '../../types/type';
import { type Context, requireFeature } from '../context';
import { commonScalar, conversionHelp, convert, withScalar } from './conversion';
import { INTEGER_OPERATORS } from './features';
import { reject } from './invalid';

export function isNumber(type: Type): type is NumericType {
  return isNumeric(type) && type.scalar !== 'bool';
}

export function isShift(operator: ast.BinaryOperator): boolean {
  return operator === '<<' || operator === '>>';
}

function isIntegerOperator(operator: ast.ArithmeticOperator): boolean {
  return operator !== '*' && operator !== '+' && operator !== '-' && operator !== '/';
}

export function arithmeticType(
  cx: Context,
  operator: ast.ArithmeticOperator,
  a: Type,
  b: Type,
): NumericType | undefined {
  if (!isNumber(a) || !isNumber(b)) return undefined;
  if (isIntegerOperator(operator) && !(isInteger(a) && isInteger(b))) return undefined;
  if (isShift(operator)) return b.rows === 1 || b.rows === a.rows ? a : undefined;
  const scalar = commonScalar(cx, a.scalar, b.scalar);
  if (!scalar) return undefined;
  const left = withScalar(a, scalar);
  const right = withScalar(b, scalar);
  if (left.kind === 'scalar') return right;
  if (right.kind === 'scalar') return left;
  if (operator === '*' && (left.kind === 'matrix' || right.kind === 'matrix'))
    return (left.kind === 'vector' ? left.rows : left.columns) === right.rows ? productType(left, right) : undefined;
  return left === right ? left : undefined;
}

/** Brings an operand to the scalar kind of the result. A shift's operands stay as they are. */
export function convertOperand(
  cx: Context,
  operator: ast.ArithmeticOperator,
  operand: Expression,
  result: NumericType,
): Expression {
  const { type } = operand;
  if (!isNumeric(type) || type.scalar === result.scalar || isShift(operator)) return operand;
  return convert(cx, operand, withScalar(type, result.scalar));
}

export function requireOperator(cx: Context, operator: ast.ArithmeticOperator, span: ast.Span): void {
  if (isIntegerOperator(operator)) requireFeature(cx, INTEGER_OPERATORS, `the '${operator}' operator`, span);
}

function operandHelp(cx: Context, operator: string, left: Expression, right: Expression): string | undefined {
  const [a, b] = [left.type, right.type];
  if (!isNumber(a) || !isNumber(b)) return undefined;
  if (operator[0] === '%' && !(isInteger(a) && isInteger(b))) return "for floating-point numbers, use 'mod(x, y)'";
  if (/^[<>]=?$/.test(operator) && a.kind === 'vector') return "for vectors, use a function such as 'lessThan'";
  if (commonScalar(cx, a.scalar, b.scalar)) return undefined;
  return a.scalar === 'int'
    ? conversionHelp(cx, left, withScalar(a, b.scalar))
    : conversionHelp(cx, right, withScalar(b, a.scalar));
}

export function rejectOperands(
  cx: Context,
  operator: string,
  left: Expression,
  right: Expression,
  span: ast.Span,
): Expression {
  const message = `cannot apply '${operator}' to '${left.type.name}' and '${right.type.name}'`;
  return reject(cx, 'invalid-operand', message, span, operandHelp(cx, operator, left, right));
}
