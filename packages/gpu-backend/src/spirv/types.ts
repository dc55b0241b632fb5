import {
  type ArrayType,
  type Dimension,
  doubleToBits,
  floatToBits,
  halfToBits,
  holds,
  type NumericType,
  numericType,
  SCALARS,
  type Scalar,
  type StructType,
  type TextureType,
  type Type,
  UINT,
} from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import type { Module } from './module';
import { IMAGE_FORMATS, Op } from './spec';

/** Vulkan has no rectangle or external textures, so those are plain 2D ones. */
const DIMENSIONS: Readonly<Record<Dimension, number>> = {
  '1D': 0,
  '2D': 1,
  Rect: 1,
  External: 1,
  '3D': 2,
  Cube: 3,
  Buffer: 5,
  Subpass: 6,
};

function declareNumeric(m: Module, type: NumericType): number {
  if (type.kind === 'matrix')
    return m.declareType(Op.TypeMatrix, [typeId(m, numericType(type.scalar, type.rows)), type.columns]);
  if (type.kind === 'vector') return m.declareType(Op.TypeVector, [typeId(m, numericType(type.scalar)), type.rows]);
  const { kind, width } = SCALARS[type.scalar];
  if (kind === 'bool') return m.declareType(Op.TypeBool, []);
  return kind === 'float'
    ? m.declareType(Op.TypeFloat, [width])
    : m.declareType(Op.TypeInt, [width, kind === 'sint' ? 1 : 0]);
}

export function imageTypeId(m: Module, type: TextureType, format = ''): number {
  const { kind, dimension, arrayed, multisampled } = type;
  const isStorage = kind === 'image';
  if (dimension === '1D') m.capabilities.add(isStorage ? 'Image1D' : 'Sampled1D');
  if (dimension === 'Buffer') m.capabilities.add(isStorage ? 'ImageBuffer' : 'SampledBuffer');
  if (dimension === 'Subpass') m.capabilities.add('InputAttachment');
  const usage = isStorage || kind === 'subpass' ? 2 : 1;
  const formatNumber = format === '' ? 0 : IMAGE_FORMATS.split(' ').indexOf(format);
  const texel = typeId(m, numericType(type.texel));
  return m.declareOnce(Op.TypeImage, 0, [
    texel,
    DIMENSIONS[dimension],
    Number(type.shadow),
    Number(arrayed),
    Number(multisampled),
    usage,
    formatNumber,
  ]);
}

/** A texel buffer has no sampler. */
export function isSampledImage(type: Type): boolean {
  return type.kind === 'sampler' && type.dimension !== 'Buffer';
}

/** Of the specialisation constant with this name, or of the plain number if there is none. */
function sizeId(m: Module, constant: string, size: number): number {
  const variable =
    constant === ''
      ? undefined
      : m.shader.globals.find(({ name, mode }) => mode === 'spec-constant' && name === constant);
  return variable ? m.specConstantId(variable) : scalarId(m, UINT, size);
}

export function arrayLengthId(m: Module, { length, lengthConstant }: ArrayType): number {
  return sizeId(m, lengthConstant, length);
}

export function arrayTypeId(m: Module, type: ArrayType, element: number): number {
  return type.length === 0
    ? m.declareOnce(Op.TypeRuntimeArray, 0, [element])
    : m.declareOnce(Op.TypeArray, 0, [element, arrayLengthId(m, type)]);
}

/** Between stages a variable's precision can differ, but a member's cannot (Vulkan, "Interface Matching"). */
function canRelaxMembers({ shader }: Module, type: StructType): boolean {
  const isExchanged = ({ mode, type: whole }: NirVariable): boolean =>
    (mode === 'in' || mode === 'out') && holds(whole, (part) => part === type);
  return shader.language.es && !shader.globals.some(isExchanged);
}

/** Always a new type, which its caller can decorate. */
export function declareStruct(m: Module, type: StructType, members: readonly number[]): number {
  m.checkLimit('members in one struct or block', members.length, type.pos);
  const id = m.declareType(Op.TypeStruct, members);
  m.name(id, -1, type.name);
  const canRelax = canRelaxMembers(m, type);
  for (const [i, field] of type.fields.entries()) {
    m.name(id, i, field.name);
    if (canRelax) m.relax(id, i, field.precision, field.type);
  }
  return id;
}

function declareType(m: Module, type: Type): number {
  switch (type.kind) {
    case 'scalar':
    case 'vector':
    case 'matrix':
      return declareNumeric(m, type);
    case 'array':
      return arrayTypeId(m, type, typeId(m, type.element));
    case 'struct':
      return declareStruct(
        m,
        type,
        type.fields.map((field) => typeId(m, field.type)),
      );
    case 'sampler':
    case 'texture':
    case 'image':
    case 'subpass':
      return isSampledImage(type)
        ? m.declareOnce(Op.TypeSampledImage, 0, [imageTypeId(m, type)])
        : imageTypeId(m, type);
    case 'reference':
      return typeId(m, numericType('uint', 2));
    case 'cooperative-matrix':
      return m.declareOnce(Op.TypeCooperativeMatrixKHR, 0, [
        typeId(m, type.component),
        ...type.parameters.map((size) => (typeof size === 'string' ? sizeId(m, size, 1) : sizeId(m, '', size))),
      ]);
    case 'sampler-state':
      return m.declareOnce(Op.TypeSampler, 0, []);
    case 'acceleration-structure':
      return m.declareType(Op.TypeAccelerationStructureKHR, []);
    case 'ray-query':
      return m.declareType(Op.TypeRayQueryKHR, []);
    case 'void':
      return m.declareType(Op.TypeVoid, []);
    default:
      throw new Error(`'${type.name}' was not lowered`);
  }
}

/** The type of a value, with no memory layout. */
export function typeId(m: Module, type: Type): number {
  let id = m.types.get(type);
  if (id === undefined) {
    id = declareType(m, type);
    m.types.set(type, id);
  }
  return id;
}

export function pointerId(m: Module, storageClass: number, pointee: number, isDeclaredAhead = false): number {
  const key = pointee * 8192 + storageClass;
  let id = m.pointers.get(key);
  if (id === undefined) {
    id = m.id();
    if (isDeclaredAhead) m.globals.add(Op.TypeForwardPointer, [id, storageClass]);
    m.globals.add(Op.TypePointer, [id, storageClass, pointee]);
    m.pointers.set(key, id);
  }
  return id;
}

/** The low word comes first. A narrow signed integer is extended to fill its word, as SPIR-V demands. */
export function scalarWords({ scalar }: NumericType, value: Scalar): number[] {
  const { kind, width } = SCALARS[scalar];
  const number = Number(value);
  if (kind !== 'float')
    return width < 64 ? [number] : [0n, 32n].map((shift) => Number(BigInt.asIntN(32, BigInt(value) >> shift)));
  // Signed, so that the words stay small integers to the engine.
  return width === 64 ? doubleToBits(number) : [width === 32 ? floatToBits(number) | 0 : halfToBits(number)];
}

export function scalarId(m: Module, type: NumericType, value: Scalar): number {
  let known = m.scalars.get(type);
  if (!known) {
    known = new Map();
    m.scalars.set(type, known);
  }
  // A Map takes -0 for 0.
  const key = Object.is(value, -0) ? '-0' : value;
  let id = known.get(key);
  if (id === undefined) {
    const isBool = type.scalar === 'bool';
    id = m.declare(
      isBool ? (value ? Op.ConstantTrue : Op.ConstantFalse) : Op.Constant,
      typeId(m, type),
      isBool ? [] : scalarWords(type, value),
    );
    known.set(key, id);
  }
  return id;
}
