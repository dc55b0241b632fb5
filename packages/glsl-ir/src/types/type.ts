/**
 * GLSL's types, shared by the tree IR and NIR. Built-in types are singletons and each struct declaration is a type
 * of its own, so `===` compares everything but arrays and cooperative matrices, which need `sameType`.
 */

import type { Position } from '@tepui/base';
import { sumOf } from '@tepui/base';
import type { BlockPacking, Precision, Qualifiers } from './qualifiers';
import { isSizedScalar, SCALARS, type ScalarKind } from './scalars';

interface TypeBase {
  /** As GLSL spells it: `vec3`, `Light`, `float[2][3]`. */
  readonly name: string;
  /** Scalars in a value of this type; 0 for an opaque type or an unsized array. */
  readonly components: number;
  /** Whether this is, or has inside it, a sampler, an image or another opaque type. */
  readonly hasOpaque: boolean;
}

/** A scalar has one row and one column, and a vector has one column. */
export interface NumericType extends TypeBase {
  readonly kind: 'scalar' | 'vector' | 'matrix';
  readonly scalar: ScalarKind;
  readonly rows: number;
  readonly columns: number;
}

export interface ArrayType extends TypeBase {
  readonly kind: 'array';
  readonly element: Type;
  /** 0 when unsized. With `lengthConstant`, the length under that constant's default value, or 1 if that is less. */
  readonly length: number;
  /** The name of the global specialisation constant that gives the length, or empty. */
  readonly lengthConstant: string;
}

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly precision: Precision;
  readonly qualifiers: Qualifiers;
  /** Of a block member whose length came from the uses of one shader. */
  readonly implicitlySized?: boolean;
  readonly pos: Position;
}

/** A struct, or the members of an interface block. */
export interface StructType extends TypeBase {
  readonly kind: 'struct';
  readonly fields: readonly Field[];
  /** For a block, `name` is the block's name and not its instance's. */
  readonly isBlock: boolean;
  readonly pos: Position;
}

/** The block that a reference points to. */
export interface Referent {
  readonly block: StructType;
  readonly packing: BlockPacking;
  /** Of every address, in bytes. */
  readonly alignment: number;
}

/**
 * The address of a block (GL_EXT_buffer_reference). It is one scalar, with the constants of a `uint64_t`. A block can
 * hold references to itself, so a walk over a type stops here.
 */
export interface ReferenceType extends TypeBase {
  readonly kind: 'reference';
  /** Null while it is only declared. Set once, by whoever makes the type. */
  referent: Referent | null;
  readonly pos: Position;
}

/** A number, or the name of the global specialisation constant that gives it. */
export type MatrixParameter = number | string;

/**
 * GL_KHR_cooperative_matrix. How many components an invocation holds is the device's choice, so a constant is one
 * scalar, which fills the matrix, and only a place can be indexed. These types are made freely, as arrays are.
 */
export interface CooperativeMatrixType extends TypeBase {
  readonly kind: 'cooperative-matrix';
  readonly component: NumericType;
  readonly parameters: readonly [
    scope: MatrixParameter,
    rows: MatrixParameter,
    columns: MatrixParameter,
    use: MatrixParameter,
  ];
}

export type Dimension = '1D' | '2D' | '3D' | 'Cube' | 'Rect' | 'Buffer' | 'External' | 'Subpass';

/** `sampler` is a texture with its sampler (`sampler2D`), and `texture` is one without (`texture2D`). */
export interface TextureType extends TypeBase {
  readonly kind: 'sampler' | 'texture' | 'image' | 'subpass';
  readonly dimension: Dimension;
  readonly texel: 'float' | 'int' | 'uint' | 'int64_t' | 'uint64_t';
  readonly arrayed: boolean;
  readonly multisampled: boolean;
  readonly shadow: boolean;
}

/** Vulkan's `sampler` and `samplerShadow`. */
export interface SamplerStateType extends TypeBase {
  readonly kind: 'sampler-state';
  readonly shadow: boolean;
}

/** `error` is the type of an expression already reported as wrong. It never leaves the checker. */
export interface PlainType extends TypeBase {
  readonly kind: 'void' | 'error' | 'atomic-counter' | 'subroutine' | 'acceleration-structure' | 'ray-query';
}

export type Type =
  | NumericType
  | ArrayType
  | StructType
  | ReferenceType
  | CooperativeMatrixType
  | TextureType
  | SamplerStateType
  | PlainType;

export function isNumeric(type: Type): type is NumericType {
  return type.kind === 'scalar' || type.kind === 'vector' || type.kind === 'matrix';
}

/** Of any width and shape. */
export function isFloat(type: Type): boolean {
  return isNumeric(type) && SCALARS[type.scalar].kind === 'float';
}

/** Of a scalar type that only an extension has, in any shape. */
export function isSized(type: Type): boolean {
  return isNumeric(type) && isSizedScalar(type.scalar);
}

export function is64Bit(type: Type): boolean {
  return isNumeric(type) && SCALARS[type.scalar].width === 64;
}

/** How many of a location's four 32-bit components each scalar of this type takes. */
export function wordsPerScalar(type: Type): number {
  return is64Bit(type) ? 2 : 1;
}

export function isReference(type: Type): type is ReferenceType {
  return type.kind === 'reference';
}

export function isCooperative(type: Type): type is CooperativeMatrixType {
  return type.kind === 'cooperative-matrix';
}

export function isTexture(type: Type): type is TextureType {
  return type.kind === 'sampler' || type.kind === 'texture' || type.kind === 'image' || type.kind === 'subpass';
}

export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind !== 'array' || b.kind !== 'array') return isCooperative(a) && a.name === b.name;
  return a.length === b.length && a.lengthConstant === b.lengthConstant && sameType(a.element, b.element);
}

/** The type under all array dimensions. */
export function withoutArrays(type: Type): Exclude<Type, ArrayType> {
  let inner = type;
  while (inner.kind === 'array') inner = inner.element;
  return inner;
}

export function arrayOf(element: Type, length: number, lengthConstant = ''): ArrayType {
  const base = withoutArrays(element).name;
  const name = `${base}[${lengthConstant || length || ''}]${element.name.slice(base.length)}`;
  return {
    kind: 'array',
    name,
    components: element.components * length,
    hasOpaque: element.hasOpaque,
    element,
    length,
    lengthConstant,
  };
}

export function structOf(name: string, fields: readonly Field[], pos: Position, isBlock = false): StructType {
  const components = sumOf(fields, (field) => field.type.components);
  const hasOpaque = fields.some((field) => field.type.hasOpaque);
  return { kind: 'struct', name, components, hasOpaque, fields, isBlock, pos };
}

export function referenceNamed(name: string, pos: Position): ReferenceType {
  return { kind: 'reference', name, components: 1, hasOpaque: false, referent: null, pos };
}
