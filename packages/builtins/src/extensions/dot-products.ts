/** GL_EXT_integer_dot_product. The bodies are for constants, and for a target that lacks the instruction. */

import {
  arithmeticOf,
  type Expression,
  INT,
  type IrBuilder,
  type NumericType,
  numericType,
  numericTypeOf,
  SCALARS,
  scalarOf,
  scalarsOf,
  UINT,
} from '@tepui/glsl-ir';
import { all, withExtension } from '@tepui/glsl-parser';
import { type Body, type Row, type Table, when } from '../row';

/** Signed unless both operands are unsigned, and of at least 32 bits. */
function resultOf(left: NumericType, right: NumericType): NumericType {
  const [a, b] = [SCALARS[left.scalar], SCALARS[right.scalar]];
  return numericType(scalarOf(a.kind === b.kind ? a.kind : 'sint', a.width === 64 ? 64 : 32));
}

/** A scalar has four bytes, of which the least significant is the first. */
function componentsOf(b: IrBuilder, value: Expression): Expression[] {
  const { rows } = numericTypeOf(value);
  if (rows > 1) return Array.from({ length: rows }, (_, i) => b.at(value, i));
  return [0, 8, 16, 24].map((offset) => b.call('bitfieldExtract', value, b.constant(INT, offset), b.constant(INT, 8)));
}

const sumOfProducts: Body = (b, left, right) => {
  const { scalar } = resultOf(numericTypeOf(left), numericTypeOf(right));
  const [xs, ys] = [left, right].map((value) => componentsOf(b, value).map((part) => b.convert(scalar, part)));
  return b.add(...xs.map((x, i) => b.mul(x, ys[i])));
};

function addSaturating(b: IrBuilder, product: Expression, accumulator: Expression): Expression {
  const { type } = product;
  const { kind, width } = SCALARS[numericTypeOf(product).scalar];
  const sum = b.let('sum', b.add(product, accumulator));
  if (kind === 'uint') return b.conditional(b.binary('<', sum, accumulator), b.constant(type, -1), sum);
  // A sum has overflowed if its sign is that of neither term.
  const signs = b.binary('&', b.binary('^', product, sum), b.binary('^', accumulator, sum));
  const least = b.binary('<<', b.constant(type, 1), width - 1);
  const limit = b.conditional(b.binary('<', accumulator, 0), least, b.unary('~', least));
  return b.conditional(b.binary('<', signs, 0), limit, sum);
}

type Operands = readonly [left: NumericType, right: NumericType];

function vectorOperands(): Operands[] {
  const integers = scalarsOf('sint', 'uint');
  return integers.flatMap((left) =>
    integers
      .filter((right) => SCALARS[right].width === SCALARS[left].width)
      .flatMap((right) => [2, 3, 4].map((size): Operands => [numericType(left, size), numericType(right, size)])),
  );
}

const packedOperands = (): Operands[] =>
  [UINT, INT].flatMap((left) => [UINT, INT].map((right): Operands => [left, right]));

function dotRow([left, right]: Operands, body: Body, accumulates: boolean): Row {
  const returns = resultOf(left, right);
  return {
    returns,
    parameters: [
      { name: 'a', pattern: left },
      { name: 'b', pattern: right },
      ...(accumulates ? [{ name: 'c', pattern: returns }] : []),
    ],
    families: when(all(withExtension('GL_EXT_integer_dot_product'), arithmeticOf(left.scalar))),
    precision: SCALARS[returns.scalar].precision ? 'highp' : 'none',
    foldable: true,
    intrinsic: { effect: 'none' },
    body,
  };
}

export function defineDotProducts({ defer }: Table): void {
  for (const [stem, listOperands] of Object.entries({ dot: vectorOperands, dotPacked4x8: packedOperands })) {
    const accumulate: Body = (b, left, right, accumulator) =>
      addSaturating(b, b.let('product', b.call(`${stem}EXT`, left, right)), accumulator);
    defer(`${stem}EXT`, () => listOperands().map((operands) => dotRow(operands, sumOfProducts, false)));
    defer(`${stem}AccSatEXT`, () => listOperands().map((operands) => dotRow(operands, accumulate, true)));
  }
}
