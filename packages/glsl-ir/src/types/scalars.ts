/** The one table of scalar types. Their vector and matrix types, sizes and spellings all follow from it. */

export interface ScalarInfo {
  readonly kind: 'float' | 'sint' | 'uint' | 'bool';
  /** In bits, as a buffer stores it. */
  readonly width: 8 | 16 | 32 | 64;
  /** Of its vectors and matrices: the `d` of `dvec2`. */
  readonly prefix: string;
  /** Of its literals: the `u` of `1u`. */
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
