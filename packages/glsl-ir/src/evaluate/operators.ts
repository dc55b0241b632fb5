import { times } from '@tepui/base';
import type { ast, ScalarOperator } from '@tepui/glsl-parser';
import { applyOperator } from '@tepui/glsl-parser';
import { isNumeric, type NumericType, type Type } from '../types/type';
import { componentAt, normalizeScalar, scalarKindOf, type Value } from './value';

export function evaluateUnary(operator: '-' | '!' | '~', operand: Value): number[] {
  const kind = scalarKindOf(operand.type);
  return operand.values.map((value) =>
    normalizeScalar(kind, operator === '-' ? -value : operator === '~' ? ~value : 1 - value),
  );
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

/** `type` is the result's. */
export function evaluateBinary(operator: ast.BinaryOperator, type: Type, left: Value, right: Value): number[] {
  if (operator === ',') return right.values.slice();
  if (operator === '==' || operator === '!=') {
    return [Number(left.values.every((value, i) => value === right.values[i]) === (operator === '=='))];
  }
  if (operator === '*' && isNumeric(type) && left.type.kind !== 'scalar' && right.type.kind !== 'scalar') {
    if (left.type.kind === 'matrix' || right.type.kind === 'matrix') return multiplyMatrices(type, left, right);
  }
  return evaluateByComponent(operator, type, left, right);
}

/** Wrapping turns an integer division or remainder by zero into 0. */
export function evaluateByComponent(operator: ScalarOperator, type: Type, left: Value, right: Value): number[] {
  const kind = scalarKindOf(type);
  return times(type.components, (i) =>
    normalizeScalar(kind, applyOperator(operator, kind, componentAt(left, i), componentAt(right, i))),
  );
}
