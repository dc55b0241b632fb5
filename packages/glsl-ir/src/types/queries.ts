/** Questions about types that every layer asks. */

import { sumOf } from '@tepui/base';
import { numericType } from './builtin-types';
import { type IntegerScalar, SCALARS } from './scalars';
import type { ArrayType, NumericType, StructType, TextureType, Type } from './type';
import {
  arrayOf,
  type CooperativeMatrixType,
  type Field,
  isCooperative,
  isNumeric,
  sameType,
  structOf,
  withoutArrays,
} from './type';

export function isAggregate(type: Type): type is ArrayType | StructType {
  return type.kind === 'array' || type.kind === 'struct';
}

export function isScalarOrVector(type: Type): type is NumericType & { kind: 'scalar' | 'vector' } {
  return type.kind === 'scalar' || type.kind === 'vector';
}

/** Of any width and shape, signed or not. */
export function isInteger(type: Type): type is NumericType & { scalar: IntegerScalar } {
  if (!isNumeric(type)) return false;
  const { kind } = SCALARS[type.scalar];
  return kind === 'sint' || kind === 'uint';
}

/** Whether a value of this type can be copied and compared. */
export function isValueType(type: Type): boolean {
  return type.components > 0 && !type.hasOpaque;
}

/** A buffer reference, or a type that one converts to and from. */
export function holdsAddress(type: Type): boolean {
  return type.kind === 'reference' || type === numericType('uint64_t') || type === numericType('uint', 2);
}

export function isUnsized(type: Type): boolean {
  return type.kind === 'array' && type.length === 0;
}

/** 0 for anything but a sized array. */
export function arrayLength(type: Type | undefined): number {
  return type?.kind === 'array' ? type.length : 0;
}

/** The kind under all array dimensions. */
export function baseKind({ type }: { readonly type: Type }): Type['kind'] {
  return withoutArrays(type).kind;
}

/** The block that something is, or is an array of. */
export function blockOf({ type }: { readonly type: Type }): StructType | undefined {
  const base = withoutArrays(type);
  return base.kind === 'struct' && base.isBlock ? base : undefined;
}

/** All of these in a shader lie at the same place in the workgroup's memory (GL_EXT_shared_memory_block). */
export function isSharedBlock(variable: { readonly type: Type; readonly mode: string }): boolean {
  return variable.mode === 'shared' && blockOf(variable) !== undefined;
}

/** The elements of all dimensions together. */
export function elementCount(type: Type): number {
  return type.kind === 'array' ? type.length * elementCount(type.element) : 1;
}

/** Whether a type, or an element or a member at any depth in it, passes the test. */
export function holds(type: Type, test: (part: Type) => boolean): boolean {
  if (test(type)) return true;
  if (type.kind === 'array') return holds(type.element, test);
  return type.kind === 'struct' && type.fields.some((field) => holds(field.type, test));
}

export function holdsArray(type: Type): boolean {
  return holds(type, (part) => part.kind === 'array');
}

/** Adds up a measure over each value in a type that is neither an array nor a struct. */
export function sumLeaves(type: Type, measure: (leaf: Type) => number): number {
  if (type.kind === 'array') return type.length * sumLeaves(type.element, measure);
  return type.kind === 'struct' ? sumOf(type.fields, (field) => sumLeaves(field.type, measure)) : measure(type);
}

/** The same array dimensions round another base type. */
export function withBase(type: Type, base: Type): Type {
  if (type.kind !== 'array') return base;
  const element = withBase(type.element, base);
  return element === type.element ? type : arrayOf(element, type.length, type.lengthConstant);
}

/** How many coordinates pick a point within one layer. */
export function axisCount({ dimension }: TextureType): number {
  if (dimension === '1D' || dimension === 'Buffer') return 1;
  return dimension === '3D' || dimension === 'Cube' ? 3 : 2;
}

/** The type of something that must be a scalar, a vector or a matrix. */
export function numericTypeOf({ type }: { readonly type: Type }): NumericType {
  if (!isNumeric(type)) throw new TypeError(`expected a scalar, a vector or a matrix, not '${type.name}'`);
  return type;
}

/** A vector is a row on the left of a matrix and a column on its right. The sizes must fit. */
export function productType(left: NumericType, right: NumericType): NumericType {
  return left.kind === 'vector'
    ? numericType(left.scalar, right.columns)
    : numericType(left.scalar, left.rows, right.columns);
}

/** A struct like this one with other members, or itself if they all have the types that its own have. */
export function withFields(struct: StructType, fields: readonly Field[]): StructType {
  const isSame = struct.fields.every((field, i) => field.type === fields[i]?.type);
  return isSame ? struct : structOf(struct.name, fields, struct.pos, struct.isBlock);
}

/** Of an operator with a cooperative matrix for an operand, if it has one for these (GL_KHR_cooperative_matrix, 5.9). */
export function cooperativeResult(operator: string, a: Type, b: Type): Type | undefined {
  if (!['+', '-', '*', '/'].includes(operator)) return undefined;
  const [matrix, other] = isCooperative(a) ? [a, b] : [b, a];
  if (!isCooperative(matrix)) return undefined;
  return sameType(a, b) || (operator === '*' && other === matrix.component) ? matrix : undefined;
}

/** Whether a cooperative matrix can be made from one value of this type. */
export function fillsCooperative({ parameters }: CooperativeMatrixType, from: Type): boolean {
  return isCooperative(from) ? from.parameters.every((value, i) => value === parameters[i]) : from.kind === 'scalar';
}

/** The specialisation constants that size this type itself, and not its parts. */
export function constantsNamedBy(type: Type): string[] {
  if (isCooperative(type)) return type.parameters.filter((parameter) => typeof parameter === 'string');
  return type.kind === 'array' && type.lengthConstant ? [type.lengthConstant] : [];
}
