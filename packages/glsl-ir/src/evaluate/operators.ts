import { times } from '@tepui/base';
import type { ast, ScalarOperator } from '@tepui/glsl-parser';
import { applyOperator } from '@tepui/glsl-parser';
import { is64Bit, isFloat, isNumeric, type NumericType, type Type } from '../types/type';
import { componentAt, normalizeScalar, type Scalar, scalarKindOf, type Value } from './value';

export function evaluateUnary(operator: '-' | '!' | '~', operand: Value): Scalar[] {
  const kind = scalarKindOf(operand.type);
  return operand.values.map((value) =>
    normalizeScalar(kind, operator === '-' ? -value : operator === '~' ? ~BigInt(value) : Number(!value)),
  );
}

/** A vector is a row on the left and a column on the right (GLSL 4.60 §5.10). */
function multiplyMatrices(type: NumericType, left: Value, right: Value): Scalar[] {
  const inner = isNumeric(right.type) ? right.type.rows : 1;
  const rows = left.values.length / inner;
  const result: Scalar[] = [];
  for (let column = 0; column < right.values.length; column += inner) {
    for (let row = 0; row < rows; row++) {
      let sum = 0;
      for (let k = 0; k < inner; k++) sum += Number(left.values[k * rows + row]) * Number(right.values[column + k]);
      result.push(normalizeScalar(type.scalar, sum));
    }
  }
  return result;
}

/** `type` is the result's. */
export function evaluateBinary(operator: ast.BinaryOperator, type: Type, left: Value, right: Value): Scalar[] {
  if (operator === ',') return right.values.slice();
  if (operator === '==' || operator === '!=') {
    return [Number(left.values.every((value, i) => value === right.values[i]) === (operator === '=='))];
  }
  if (operator === '*' && isNumeric(type) && left.type.kind !== 'scalar' && right.type.kind !== 'scalar') {
    if (left.type.kind === 'matrix' || right.type.kind === 'matrix') return multiplyMatrices(type, left, right);
  }
  return evaluateByComponent(operator, type, left, right);
}

/** For 64-bit integers. The result is not yet wrapped. */
function applyToBigints(operator: ScalarOperator, a: bigint, b: bigint): Scalar {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return b && a / b;
    case '%':
      return b && a % b;
    case '<<':
      return a << (b & 63n);
    case '>>':
      return a >> (b & 63n);
    case '&':
      return a & b;
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    default:
      // A comparison needs only the sign of the difference.
      return applyOperator(operator, 'bool', Number(a - b), 0);
  }
}

/** Wrapping turns an integer division or remainder by zero into 0. */
export function evaluateByComponent(operator: ScalarOperator, type: Type, left: Value, right: Value): Scalar[] {
  const kind = scalarKindOf(type);
  const operand = left.type.kind === 'cooperative-matrix' ? left.type.component : left.type;
  const isLong = is64Bit(operand) && !isFloat(operand);
  return times(type.components, (i) => {
    const a = componentAt(left, i);
    const b = componentAt(right, i);
    return normalizeScalar(
      kind,
      isLong ? applyToBigints(operator, BigInt(a), BigInt(b)) : applyOperator(operator, kind, Number(a), Number(b)),
    );
  });
}
