import type { ast } from '@tepui/glsl-parser';
import { isNumeric, type NumericType, type ScalarKind, type Type } from '../types/type';
import { componentAt, normalizeScalar, scalarKindOf, type Value } from './value';

export function evaluateUnary(operator: '-' | '!' | '~', operand: Value): number[] {
  const kind = scalarKindOf(operand.type);
  const result: number[] = [];
  for (const value of operand.values) {
    result.push(normalizeScalar(kind, operator === '-' ? -value : operator === '~' ? ~value : 1 - value));
  }
  return result;
}

/** The result is not yet rounded or wrapped. Wrapping turns an integer division or remainder by zero into 0. */
function combine(
  operator: Exclude<ast.BinaryOperator, '==' | '!=' | ','>,
  kind: ScalarKind,
  a: number,
  b: number,
): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return kind === 'int' || kind === 'uint' ? Math.imul(a, b) : a * b;
    case '/':
      return a / b;
    case '%':
      return a % b;
    case '<<':
      return a << b;
    case '>>':
      return kind === 'uint' ? a >>> b : a >> b;
    case '&':
    case '&&':
      return a & b;
    case '|':
    case '||':
      return a | b;
    case '^':
    case '^^':
      return a ^ b;
    case '<':
      return Number(a < b);
    case '>':
      return Number(a > b);
    case '<=':
      return Number(a <= b);
    case '>=':
      return Number(a >= b);
  }
}

/** A vector is a row on the left and a column on the right (GLSL 4.60 §5.10). */
function multiplyMatrices(type: NumericType, left: Value, right: Value): number[] {
  const inner = isNumeric(right.type) ? right.type.rows : 1;
  const rows = left.values.length / inner;
  const result: number[] = [];
  for (let column = 0; column < right.values.length; column += inner) {
    for (let row = 0; row < rows; row++) {
      let sum = 0;
      for (let k = 0; k < inner; k++) sum += left.values[k * rows + row] * right.values[column + k];
      result.push(normalizeScalar(type.scalar, sum));
    }
  }
  return result;
}

function equalValues(left: readonly number[], right: readonly number[]): boolean {
  for (let i = 0; i < left.length; i++) if (left[i] !== right[i]) return false;
  return true;
}

/** `type` is the result's. */
export function evaluateBinary(operator: ast.BinaryOperator, type: Type, left: Value, right: Value): number[] {
  if (operator === ',') return right.values.slice();
  if (operator === '==' || operator === '!=') {
    return [Number(equalValues(left.values, right.values) === (operator === '=='))];
  }
  if (operator === '*' && isNumeric(type) && left.type.kind !== 'scalar' && right.type.kind !== 'scalar') {
    if (left.type.kind === 'matrix' || right.type.kind === 'matrix') return multiplyMatrices(type, left, right);
  }
  const kind = scalarKindOf(type);
  const result: number[] = [];
  for (let i = 0; i < type.components; i++) {
    result.push(normalizeScalar(kind, combine(operator, kind, componentAt(left, i), componentAt(right, i))));
  }
  return result;
}
