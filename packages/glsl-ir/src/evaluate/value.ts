/**
 * Each scalar of a constant is a number, except a 64-bit integer that no number holds safely (from 2^53 on, either
 * way), which is a bigint. So a value has one form, and `===`, `Object.is` and `<` work on any. `normalizeScalar` gives
 * that form. Where a scalar is known not to be a 64-bit integer, or is an index, read it with `Number(...)`.
 */

import { SCALARS, type ScalarKind } from '../types/scalars';
import { isNumeric, type Type } from '../types/type';
import { roundToHalf } from './bits';

export type Scalar = number | bigint;

/** A known value, flattened as a `Constant` is. */
export interface Value {
  readonly type: Type;
  readonly values: readonly Scalar[];
}

/** As with `| 0`, a fraction is dropped, and what is not finite becomes 0. */
function wrapInteger(scalar: ScalarKind, value: Scalar): Scalar {
  const { kind, width } = SCALARS[scalar];
  const whole = typeof value === 'bigint' ? value : BigInt(Number.isFinite(value) ? Math.trunc(value) : 0);
  const wrapped = kind === 'sint' ? BigInt.asIntN(width, whole) : BigInt.asUintN(width, whole);
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

/** Rounds or wraps a number to what a scalar of this kind can hold. */
export function normalizeScalar(kind: ScalarKind, value: Scalar): Scalar {
  switch (kind) {
    case 'float':
      return Math.fround(Number(value));
    case 'int':
      return typeof value === 'number' ? value | 0 : wrapInteger(kind, value);
    case 'uint':
      return typeof value === 'number' ? value >>> 0 : wrapInteger(kind, value);
    case 'bool':
      return Number(value) === 0 ? 0 : 1;
    case 'double':
      return Number(value);
    case 'float16_t':
      return roundToHalf(Number(value));
    default:
      return wrapInteger(kind, value);
  }
}

/** A constructor's conversion (GLSL 4.60 §5.4.1). A float too large for an integer saturates, as it does on GPUs. */
export function convertScalar(from: ScalarKind, to: ScalarKind, value: Scalar): Scalar {
  const { kind, width } = SCALARS[to];
  if (SCALARS[from].kind !== 'float' || kind === 'float' || kind === 'bool') return normalizeScalar(to, value);
  const end = 2 ** (kind === 'uint' ? width : width - 1);
  if (value >= end) return normalizeScalar(to, BigInt(end) - 1n);
  return normalizeScalar(to, kind === 'uint' ? value : Math.max(Number(value), -end));
}

export function scalarKindOf(type: Type): ScalarKind {
  if (type.kind === 'cooperative-matrix') return type.component.scalar;
  return isNumeric(type) ? type.scalar : type.kind === 'reference' ? 'uint64_t' : 'double';
}

/** A scalar stands for every component of the vector or matrix that it meets. */
export function componentAt(value: Value, index: number): Scalar {
  return value.values[value.values.length === 1 ? 0 : index];
}

/** An initializer as plain data, which JSON can hold. The digits are there only if a number has lost some. */
export function describeInitializer(values: readonly Scalar[]): { initializer: number[]; exactInitializer?: string[] } {
  const isRounded = values.some((value) => typeof value === 'bigint');
  return { initializer: values.map(Number), ...(isRounded && { exactInitializer: values.map(String) }) };
}

/** Likewise, for the default of a specialisation constant. */
export function describeDefault(value: Scalar): { default: number; exactDefault?: string } {
  return { default: Number(value), ...(typeof value === 'bigint' && { exactDefault: String(value) }) };
}
