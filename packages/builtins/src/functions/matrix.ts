import { getOrMake } from '@tepui/base';
import { type Expression, type IrBuilder, type NumericType, numericType, numericTypeOf } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { always, since } from '@tepui/glsl-parser';
import { SINCE_120 } from '@tepui/glsl-parser/conditions';
import { DOUBLES } from '../predicates';
import { type Body, type Family, like, type Pattern, S, T, type Table, withSized } from '../row';
import { fromParts } from './componentwise';

const SIZES = [2, 3, 4];

function matrices(availability: Availability, square: boolean): Family[] {
  const [floats, doubles] = (['float', 'double'] as const).map((scalar) => ({
    types: SIZES.flatMap((columns) =>
      SIZES.filter((rows) => (rows === columns) === square).map((rows) => numericType(scalar, rows, columns)),
    ),
    availability: scalar === 'float' ? availability : DOUBLES,
  }));
  return [withSized(floats, ['float']), doubles];
}

function transposed(type: NumericType): NumericType {
  return numericType(type.scalar, type.columns, type.rows);
}

const transposedPattern: Pattern = (type) => (type.kind === 'matrix' ? transposed(type) : type);
const rowPattern: Pattern = (type) => (type.kind === 'matrix' ? numericType(type.scalar, type.columns) : type);

function fromElements(
  b: IrBuilder,
  type: NumericType,
  element: (column: number, row: number) => Expression,
): Expression {
  return fromParts(b, type, (column) =>
    fromParts(b, numericType(type.scalar, type.rows), (row) => element(column, row)),
  );
}

function without(indices: readonly number[], index: number): number[] {
  return indices.filter((other) => other !== index);
}

type Minor = (columns: readonly number[], rows: readonly number[]) => Expression;

/** Gives the determinant of some columns and rows of `m`, by Laplace's expansion. Each is computed once. */
function minorsOf(b: IrBuilder, m: Expression): Minor {
  const known = new Map<string, Expression>();
  const minor: Minor = ([column, ...columns], rows) => {
    if (rows.length === 1) return b.at(b.at(m, column), rows[0]);
    const name = `minor${column}${columns.join('')}_${rows.join('')}`;
    return getOrMake(known, name, () => {
      const terms = rows.map((row) => b.mul(minor([column], [row]), minor(columns, without(rows, row))));
      return b.let(
        name,
        terms.reduce((sum, term, i) => b.binary(i % 2 ? '-' : '+', sum, term)),
      );
    });
  };
  return minor;
}

function indicesOf(m: Expression): number[] {
  return [0, 1, 2, 3].slice(0, numericTypeOf(m).rows);
}

const inverse: Body = (b, m) => {
  const minor = minorsOf(b, m);
  const indices = indicesOf(m);
  const adjugate = fromElements(b, numericTypeOf(m), (column, row) => {
    const value = minor(without(indices, row), without(indices, column));
    return (column + row) % 2 ? b.unary('-', value) : value;
  });
  return b.mul(adjugate, b.div(1, minor(indices, indices)));
};

const outerProduct: Body = (b, column, row) => {
  const { scalar, rows } = numericTypeOf(column);
  return fromParts(b, numericType(scalar, rows, row.type.components), (i) => b.mul(column, b.at(row, i)));
};

/** GLSL 4.60 §8.6. */
export function defineMatrix({ define }: Table): void {
  const oblong = matrices(SINCE_120, false);
  const every = [...matrices(SINCE_120, true), ...oblong];
  define('matrixCompMult', T, [T, T], [...matrices(always, true), ...oblong], (b, x, y) =>
    fromParts(b, numericTypeOf(x), (i) => b.mul(b.at(x, i), b.at(y, i))),
  );
  define('outerProduct', T, [like(), rowPattern], every, outerProduct);
  define('transpose', transposedPattern, [T], every, (b, m) =>
    fromElements(b, transposed(numericTypeOf(m)), (column, row) => b.at(b.at(m, row), column)),
  );
  define('determinant', S, [T], matrices(since(150, 300), true), (b, m) => minorsOf(b, m)(indicesOf(m), indicesOf(m)));
  define('inverse', T, [T], matrices(since(140, 300), true), inverse);
}
