/** The one table of scalar types. Their vector and matrix types, sizes and spellings all follow from it. */

import { present } from '@tepui/base';
import { type Availability, always } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';

export interface ScalarInfo {
  readonly kind: 'float' | 'sint' | 'uint' | 'bool';
  /** In bits, as a buffer stores it. */
  readonly width: 8 | 16 | 32 | 64;
  /** Of its vectors and matrices: the `d` of `dvec2`. */
  readonly prefix: string;
  /** Of its literals: the `u` of `1u`. The 8-bit types have no literals. */
  readonly suffix: string;
  /** The type whose `precision` statement it follows, or empty if it has no precision. */
  readonly precision: 'float' | 'int' | '';
}

const ROWS = {
  float: { kind: 'float', width: 32, prefix: '', suffix: '', precision: 'float' },
  double: { kind: 'float', width: 64, prefix: 'd', suffix: 'lf', precision: '' },
  int: { kind: 'sint', width: 32, prefix: 'i', suffix: '', precision: 'int' },
  uint: { kind: 'uint', width: 32, prefix: 'u', suffix: 'u', precision: 'int' },
  bool: { kind: 'bool', width: 32, prefix: 'b', suffix: '', precision: '' },
  float16_t: { kind: 'float', width: 16, prefix: 'f16', suffix: 'hf', precision: '' },
  int8_t: { kind: 'sint', width: 8, prefix: 'i8', suffix: '', precision: '' },
  uint8_t: { kind: 'uint', width: 8, prefix: 'u8', suffix: '', precision: '' },
  int16_t: { kind: 'sint', width: 16, prefix: 'i16', suffix: 's', precision: '' },
  uint16_t: { kind: 'uint', width: 16, prefix: 'u16', suffix: 'us', precision: '' },
  int64_t: { kind: 'sint', width: 64, prefix: 'i64', suffix: 'l', precision: '' },
  uint64_t: { kind: 'uint', width: 64, prefix: 'u64', suffix: 'ul', precision: '' },
} satisfies Record<string, ScalarInfo>;

/** A scalar type, by its name in GLSL. */
export type ScalarKind = keyof typeof ROWS;

export type IntegerScalar = {
  [Name in ScalarKind]: (typeof ROWS)[Name]['kind'] extends 'sint' | 'uint' ? Name : never;
}[ScalarKind];

export const SCALARS: Readonly<Record<ScalarKind, ScalarInfo>> = ROWS;

/** The scalar types of these kinds, in the table's order. */
export function scalarsOf(...kinds: ScalarInfo['kind'][]): ScalarKind[] {
  // The cast only restores the keys' type.
  return (Object.keys(SCALARS) as ScalarKind[]).filter((scalar) => kinds.includes(SCALARS[scalar].kind));
}

/** The scalar type of this kind and width. There is no 8-bit float. */
export function scalarOf(kind: ScalarInfo['kind'], width: ScalarInfo['width']): ScalarKind {
  return present(
    scalarsOf(kind).find((scalar) => SCALARS[scalar].width === width),
    'no scalar type has this kind and width',
  );
}

/** Whether only an extension has it, under a name that gives its size: any but core GLSL's five. */
export function isSizedScalar(scalar: ScalarKind): boolean {
  return SCALARS[scalar].width !== 32 && scalar !== 'double';
}

/** Where a shader can compute with a sized scalar, and not only load, store and convert it. */
export function arithmeticOf(scalar: ScalarKind): Availability {
  const { kind, width } = SCALARS[scalar];
  if (!isSizedScalar(scalar)) return always;
  if (kind === 'float') return conditions.FLOAT16_ARITHMETIC;
  return width === 8 ? conditions.INT8_ARITHMETIC : width === 16 ? conditions.INT16_ARITHMETIC : conditions.INT64_TYPES;
}

/** The 32-bit scalar that holds each value of one of 8 or 16 bits. Any other is its own. */
export function widenedScalar(scalar: ScalarKind): ScalarKind {
  const { kind, width } = SCALARS[scalar];
  return width < 32 ? scalarOf(kind, 32) : scalar;
}
