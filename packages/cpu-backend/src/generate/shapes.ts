/** How types lie in cells. */
import { LimitError, type Position, sumOf } from '@tepui/base';
import { axisCount, isNumeric, isTexture, type StructType, type Type } from '@tepui/glsl-ir';
import type { ScalarName, Shape } from '../runtime/manifest';

const SCALAR_NAMES: readonly ScalarName[] = ['float', 'double', 'int', 'uint', 'bool'];

/** The part of a type that cannot run, if there is one. */
export function unsupportedPart(type: Type): Type | undefined {
  if (isNumeric(type)) return SCALAR_NAMES.some((name) => name === type.scalar) ? undefined : type;
  if (isTexture(type)) return type.multisampled || type.kind === 'subpass' ? type : undefined;
  switch (type.kind) {
    case 'array':
      return type.length === 0 && type.hasOpaque ? type : unsupportedPart(type.element);
    case 'struct':
      for (const field of type.fields) {
        const part = unsupportedPart(field.type);
        if (part) return part;
      }
      return undefined;
    case 'void':
    case 'sampler-state':
      return undefined;
    default:
      return type;
  }
}

export function expectSupported(type: Type, pos: Position): void {
  const part = unsupportedPart(type);
  if (part) throw new LimitError('unsupported-on-cpu', `the type '${part.name}' cannot run on the CPU`, pos);
}

export function cellCount(type: Type): number {
  if (!type.hasOpaque) return type.components;
  if (type.kind === 'array') return type.length * cellCount(type.element);
  return type.kind === 'struct' ? fieldOffset(type, type.fields.length) : 1;
}

export function fieldOffset({ fields }: StructType, index: number): number {
  return sumOf(fields.slice(0, index), ({ type }) => cellCount(type));
}

/** Of a numeric type. The cell of anything else holds an index. */
export function scalarName(type: Type): ScalarName {
  return SCALAR_NAMES.find((name) => isNumeric(type) && name === type.scalar) ?? 'int';
}

export function cellKinds(type: Type): ScalarName[] {
  if (type.kind === 'struct') return type.fields.flatMap((field) => cellKinds(field.type));
  if (type.kind === 'array') return new Array(type.length).fill(cellKinds(type.element)).flat();
  return new Array(cellCount(type)).fill(scalarName(type));
}

export function shapeOf(type: Type): Shape {
  const { name } = type;
  const size = cellCount(type);
  if (isNumeric(type)) return { kind: 'numeric', name, size, scalar: scalarName(type), rows: type.rows };
  if (type.kind === 'array') return { kind: 'array', name, size, element: shapeOf(type.element), length: type.length };
  if (type.kind === 'struct') {
    const fields = type.fields.map((field, i) => ({
      name: field.name,
      shape: shapeOf(field.type),
      address: fieldOffset(type, i),
    }));
    return { kind: 'struct', name, size, fields };
  }
  if (!isTexture(type)) return { kind: 'sampler', name, size };
  const isCube = type.dimension === 'Cube';
  return {
    kind: 'texture',
    name,
    size,
    axes: isCube ? 2 : axisCount(type),
    isCube,
    isRectangle: type.dimension === 'Rect',
    isArray: type.arrayed,
    isShadow: type.shadow,
    isInteger: type.texel !== 'float',
  };
}
