import { isNumeric, type NumericType, normalizeScalar, type ScalarKind, type Type } from '@tepui/glsl-ir';
import { applyOperator, type ast, type ScalarOperator } from '@tepui/glsl-parser';
import { times } from '../inputs/random';
import { type Arithmetic, type Monotonic, Scalar, ULP } from './arithmetic';

export type Scalars = readonly Scalar[];

export interface Operand {
  readonly type: Type;
  readonly scalars: Scalars;
}

export const ORDERINGS: Readonly<Record<string, Monotonic>> = {
  '<': (x, y) => Number(x < y),
  '>': (x, y) => Number(x > y),
  '<=': (x, y) => Number(x <= y),
  '>=': (x, y) => Number(x >= y),
};

export function kindOf(type: Type): ScalarKind {
  return isNumeric(type) ? type.scalar : 'float';
}

/** A scalar stands for every component of what it meets. */
export function componentOf(scalars: Scalars, index: number): Scalar {
  return scalars[scalars.length === 1 ? 0 : index];
}

export function not(math: Arithmetic, a: Scalar): Scalar {
  return math.apply((x) => 1 - x, a);
}

/** NaN where GLSL ES 3.00 §5.9 gives no result. */
function integerOperation(operator: ScalarOperator, kind: ScalarKind, x: number, y: number): number {
  if (Number.isNaN(x + y) || (operator === '/' && y === 0) || (operator === '%' && (x < 0 || y <= 0))) return NaN;
  if ((operator === '<<' || operator === '>>') && (y < 0 || y > 31)) return NaN;
  return Number(normalizeScalar(kind, applyOperator(operator, kind, x, y)));
}

function scalarOperation(math: Arithmetic, operator: ScalarOperator, kind: ScalarKind, a: Scalar, b: Scalar): Scalar {
  if (operator in ORDERINGS) return math.apply(ORDERINGS[operator], a, b);
  if (kind !== 'float') return math.applyExact((x, y) => integerOperation(operator, kind, x, y), a, b);
  if (operator === '*') return math.multiply(a, b);
  return operator === '/' ? math.divide(a, b) : math.add(a, b, operator === '-' ? -1 : 1);
}

function product(math: Arithmetic, count: number, left: Scalars, right: Scalars, inner: number): Scalar[] {
  const rows = left.length / inner;
  return times(count, (i) => {
    const column = Math.floor(i / rows) * inner;
    let sum = math.multiply(left[i % rows], right[column]);
    for (let k = 1; k < inner; k++) sum = math.add(sum, math.multiply(left[k * rows + (i % rows)], right[column + k]));
    return sum;
  });
}

/** `type` is the result's. */
export function binary(math: Arithmetic, operator: ast.BinaryOperator, type: Type, a: Operand, b: Operand): Scalars {
  if (operator === ',') return b.scalars;
  if (operator === '==' || operator === '!=') {
    const same = a.scalars.map((x, i) => math.equal(x, b.scalars[i])).reduce((x, y) => math.apply(Math.min, x, y));
    return [operator === '==' ? same : not(math, same)];
  }
  const hasMatrix = a.type.kind === 'matrix' || b.type.kind === 'matrix';
  if (operator === '*' && hasMatrix && a.scalars.length > 1 && isNumeric(b.type) && b.scalars.length > 1)
    return product(math, type.components, a.scalars, b.scalars, b.type.rows);
  const kind = kindOf(type);
  return times(type.components, (i) =>
    scalarOperation(math, operator, kind, componentOf(a.scalars, i), componentOf(b.scalars, i)),
  );
}

export function unary(math: Arithmetic, operator: '-' | '!' | '~', kind: ScalarKind, a: Scalar): Scalar {
  if (operator === '!') return not(math, a);
  if (kind === 'float') return math.applyGentle((x) => -x, a);
  return math.applyExact((x) => Number(normalizeScalar(kind, operator === '-' ? -x : ~x)), a);
}

function convert(math: Arithmetic, from: ScalarKind, to: ScalarKind, a: Scalar): Scalar {
  if (from === to || from === 'bool') return a;
  if (to === 'bool') return not(math, math.equal(a, new Scalar(0)));
  if (from === 'float') {
    const [low, high] = to === 'int' ? [-(2 ** 31), 2 ** 31] : [0, 2 ** 32];
    return math.apply((x) => (x >= low && x < high ? Math.trunc(x) : NaN), a);
  }
  if (to !== 'float') return math.applyExact((x) => Number(normalizeScalar(to, x)), a);
  const result = math.applyGentle((x) => x, a);
  if (Math.fround(a.value) !== a.value) result.error += ULP * Math.abs(a.value);
  return result;
}

function constructMatrix(type: NumericType, from: NumericType, scalars: Scalars): Scalar[] {
  return times(type.components, (i) => {
    const [column, row] = [Math.floor(i / type.rows), i % type.rows];
    const isGiven = from.kind === 'scalar' ? row === column : column < from.columns && row < from.rows;
    return isGiven ? componentOf(scalars, column * from.rows + row) : new Scalar(Number(row === column));
  });
}

export function construct(math: Arithmetic, type: Type, args: readonly Operand[]): Scalars {
  const scalars: Scalar[] = [];
  for (const arg of args) {
    for (const scalar of arg.scalars)
      scalars.push(isNumeric(type) ? convert(math, kindOf(arg.type), type.scalar, scalar) : scalar);
  }
  const first = args[0].type;
  if (type.kind === 'matrix' && args.length === 1 && isNumeric(first) && first.kind !== 'vector')
    return constructMatrix(type, first, scalars);
  return scalars.length === type.components ? scalars : times(type.components, (i) => componentOf(scalars, i));
}
