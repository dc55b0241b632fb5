import type { Position } from '@tepui/base';
import {
  childCount,
  childType,
  isNumeric,
  type NumericType,
  normalizeScalar,
  numericType,
  SCALARS,
  type Scalar,
  type ScalarKind,
  splitAddress,
  type Type,
} from '@tepui/glsl-ir';
import { since } from '@tepui/glsl-parser';
import { doubleLiteral, shortestFloat } from '../../text/float-literal';
import type { Writer } from './context';
import { allowAddress } from './feature-checks';
import { baseName, dimensions } from './types';

/** An int of this size is exact in a fragment shader's default precision. */
const LARGEST_SAFE_INT = 1024;

/** `.5`, `1.`, `1e3`, `15e-5` */
function briefest(value: number): string {
  const magnitude = Math.abs(value);
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  const plain = doubleLiteral(magnitude)
    .replace(/\.0$/, '.')
    .replace(/^0(?=\.\d)/, '');
  if (plain.length < 4) return sign + plain;
  const [mantissa, exponent] = magnitude.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const scaled = `${digits}e${Number(exponent) - digits.length + 1}`;
  return sign + (scaled.length < plain.length ? scaled : plain);
}

/** The number with the fewest digits that comes to this half, whether a driver rounds it or cuts it short. */
function shortestHalf(value: number): number {
  const candidates = [1, 2, 3, 4, 5, 6].map((digits) => Number(value.toPrecision(digits)));
  const fits = (each: number): boolean =>
    Math.abs(each) >= Math.abs(value) && Object.is(normalizeScalar('float16_t', each), value);
  return candidates.find(fits) ?? value;
}

function nonFinite(cx: Writer, value: number): string {
  if (!cx.target.has(since(330, 300))) return Number.isNaN(value) ? '(0./0.)' : value > 0 ? '(1./0.)' : '(-1./0.)';
  return `intBitsToFloat(${Number.isNaN(value) ? 0x7fc00000 : value > 0 ? 0x7f800000 : -0x800000})`;
}

export function scalarLiteral(cx: Writer, scalar: ScalarKind, value: Scalar): string {
  const { kind, width, suffix } = SCALARS[scalar];
  if (kind === 'bool') return value ? 'true' : 'false';
  if (kind !== 'float' || typeof value === 'bigint') {
    if (width === 8) return `${scalar}(${value})`;
    // The least integer's magnitude is not of its type.
    return value <= -(2 ** (width - 1)) ? `(${BigInt(value) + 1n}${suffix}-1${suffix})` : `${value}${suffix}`;
  }
  if (!Number.isFinite(value))
    return scalar === 'float'
      ? nonFinite(cx, value)
      : `${baseName(cx, numericType(scalar), cx.pos)}(${nonFinite(cx, value)})`;
  const number = width > 32 ? value : width === 32 ? shortestFloat(value) : shortestHalf(value);
  return (cx.minify ? briefest(number) : doubleLiteral(number)) + suffix;
}

/** A constructor converts its arguments, so minified code gives it an int where that is shorter. */
export function componentLiteral(cx: Writer, scalar: ScalarKind, value: Scalar): string {
  const isSmallInt = Number.isInteger(value) && Math.abs(Number(value)) <= LARGEST_SAFE_INT && !Object.is(value, -0);
  return cx.minify && isSmallInt ? `${value}` : scalarLiteral(cx, scalar, value);
}

/** Whether one scalar is enough to construct it. */
function isSpread({ kind, rows }: NumericType, values: readonly Scalar[]): boolean {
  const offDiagonal = (i: number): boolean => kind === 'matrix' && i % rows !== Math.floor(i / rows);
  return values.every((value, i) => Object.is(value, offDiagonal(i) ? 0 : values[0]));
}

export function constructorName(cx: Writer, type: Type, pos: Position): string {
  const name = baseName(cx, type, pos);
  if (type.kind !== 'array') return name;
  return name + (cx.minify && type.element.kind !== 'array' && !type.lengthConstant ? '[]' : dimensions(cx, type));
}

export function constantLiteral(cx: Writer, type: Type, values: readonly Scalar[], pos: Position): string {
  if (type.kind === 'scalar') {
    if (cx.target.isChecked) baseName(cx, type, pos);
    return scalarLiteral(cx, type.scalar, values[0]);
  }
  let parts: string[] = [];
  if (isNumeric(type)) {
    parts = (isSpread(type, values) ? [values[0]] : values).map((value) => componentLiteral(cx, type.scalar, value));
  } else if (type.kind === 'cooperative-matrix') {
    parts = [scalarLiteral(cx, type.component.scalar, values[0])];
  } else if (type.kind === 'reference') {
    const words = numericType('uint', 2);
    allowAddress(cx, words, pos);
    parts = [constantLiteral(cx, words, splitAddress(values[0]), pos)];
  } else if (type.kind === 'array' || type.kind === 'struct') {
    for (let i = 0, start = 0; i < childCount(type); i++) {
      const child = childType(type, i);
      parts.push(constantLiteral(cx, child, values.slice(start, start + child.components), pos));
      start += child.components;
    }
  }
  return `${constructorName(cx, type, pos)}(${parts.join(cx.comma)})`;
}
