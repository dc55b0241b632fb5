import { SCALARS, type ScalarKind } from '../types/scalars';
import { isNumeric, type Type } from '../types/type';

/** A known value, flattened as a `Constant` is. */
export interface Value {
  readonly type: Type;
  readonly values: readonly number[];
}

/** Rounds or wraps a number to what a scalar of this kind can hold. */
export function normalizeScalar(kind: ScalarKind, value: number): number {
  switch (kind) {
    case 'float':
      return Math.fround(value);
    case 'int':
      return value | 0;
    case 'uint':
      return value >>> 0;
    case 'bool':
      return value === 0 ? 0 : 1;
    case 'double':
      return value;
  }
}

/** A constructor's conversion (GLSL 4.60 §5.4.1). A float too large for an integer saturates, as it does on GPUs. */
export function convertScalar(from: ScalarKind, to: ScalarKind, value: number): number {
  const { kind, width } = SCALARS[to];
  if (SCALARS[from].kind !== 'float' || kind === 'float' || kind === 'bool') return normalizeScalar(to, value);
  if (kind === 'uint') return normalizeScalar(to, Math.min(value, 2 ** width - 1));
  const end = 2 ** (width - 1);
  return normalizeScalar(to, Math.max(Math.min(value, end - 1), -end));
}

export function scalarKindOf(type: Type): ScalarKind {
  return isNumeric(type) ? type.scalar : 'double';
}

/** A scalar stands for every component of the vector or matrix that it meets. */
export function componentAt(value: Value, index: number): number {
  return value.values[value.values.length === 1 ? 0 : index];
}
