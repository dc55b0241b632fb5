import { lazy } from '@tepui/base';
import type { Dimension, NumericType, PlainType, SamplerStateType, ScalarKind, TextureType, Type } from './type';
import { isNumeric } from './type';

/** Indexed by `(columns - 1) * 4 + rows - 1`. */
function family(scalar: ScalarKind, prefix: string): NumericType[] {
  const types: NumericType[] = [];
  for (let columns = 1; columns <= 4; columns++) {
    for (let rows = 1; rows <= 4; rows++) {
      const kind = columns > 1 ? 'matrix' : rows > 1 ? 'vector' : 'scalar';
      const shape = columns === 1 ? `vec${rows}` : columns === rows ? `mat${rows}` : `mat${columns}x${rows}`;
      const name = kind === 'scalar' ? scalar : prefix + shape;
      types.push({ kind, name, components: rows * columns, hasOpaque: false, scalar, rows, columns });
    }
  }
  return types;
}

const floats = family('float', '');
const doubles = family('double', 'd');
const ints = family('int', 'i');
const uints = family('uint', 'u');
const bools = family('bool', 'b');

/** The scalar, vector or matrix type of this shape. */
export function numericType(scalar: ScalarKind, rows = 1, columns = 1): NumericType {
  const types =
    scalar === 'float'
      ? floats
      : scalar === 'int'
        ? ints
        : scalar === 'bool'
          ? bools
          : scalar === 'uint'
            ? uints
            : doubles;
  return types[(columns - 1) * 4 + rows - 1];
}

export const [FLOAT, VEC2, VEC3, VEC4] = floats;
export const [INT, IVEC2, IVEC3, IVEC4] = ints;
export const [UINT, UVEC2, UVEC3, UVEC4] = uints;
export const [BOOL] = bools;
export const [DOUBLE] = doubles;
export const VOID: PlainType = { kind: 'void', name: 'void', components: 0, hasOpaque: false };
export const ERROR: PlainType = { kind: 'error', name: '<error>', components: 0, hasOpaque: false };
export const ATOMIC_UINT: PlainType = { kind: 'atomic-counter', name: 'atomic_uint', components: 0, hasOpaque: true };
export const SAMPLER: SamplerStateType = {
  kind: 'sampler-state',
  name: 'sampler',
  components: 0,
  hasOpaque: true,
  shadow: false,
};
export const SAMPLER_SHADOW: SamplerStateType = { ...SAMPLER, name: 'samplerShadow', shadow: true };

/** The type of member, element, column or component number `index`. A type with no parts is its own child. */
export function childType(type: Type, index: number): Type {
  if (type.kind === 'struct') return type.fields[index].type;
  if (type.kind === 'array') return type.element;
  return isNumeric(type) ? numericType(type.scalar, type.kind === 'matrix' ? type.rows : 1) : type;
}

/** How many members, elements, columns or components a type has. */
export function childCount(type: Type): number {
  if (type.kind === 'struct') return type.fields.length;
  if (type.kind === 'array') return type.length;
  return type.kind === 'matrix' ? type.columns : type.components;
}

/** Every sampler, texture, image and subpass input type. */
export const textureTypes = /* @__PURE__ */ lazy((): readonly TextureType[] => {
  const types: TextureType[] = [];
  const add = (kind: TextureType['kind'], name: string, dimension: Dimension, texel: TextureType['texel']): void => {
    const [arrayed, multisampled, shadow] = ['Array', 'MS', 'Shadow'].map((part) => name.includes(part));
    types.push({ kind, name, components: 0, hasOpaque: true, dimension, texel, arrayed, multisampled, shadow });
  };
  for (const texel of ['float', 'int', 'uint'] as const) {
    const prefix = texel === 'float' ? '' : texel[0];
    for (const suffix of '1D 2D 3D Cube 2DRect Buffer 1DArray 2DArray CubeArray 2DMS 2DMSArray'.split(' ')) {
      // What is left of each of these suffixes is a dimension.
      const dimension = suffix.replace(/2D(?=R)|MS|Array/g, '') as Dimension;
      for (const kind of ['sampler', 'texture', 'image'] as const) add(kind, prefix + kind + suffix, dimension, texel);
      if (!/3D|Buffer|MS/.test(suffix) && texel === 'float') add('sampler', `sampler${suffix}Shadow`, dimension, texel);
    }
    add('subpass', `${prefix}subpassInput`, 'Subpass', texel);
    add('subpass', `${prefix}subpassInputMS`, 'Subpass', texel);
  }
  add('sampler', 'samplerExternalOES', 'External', 'float');
  return types;
});

const typesByName = /* @__PURE__ */ lazy((): Map<string, Type> => {
  const types = new Map<string, Type>();
  for (const type of [VOID, ATOMIC_UINT, SAMPLER, SAMPLER_SHADOW, ...textureTypes()]) types.set(type.name, type);
  for (const type of [...ints, ...uints, ...bools]) if (type.columns === 1) types.set(type.name, type);
  for (const type of [...floats, ...doubles]) {
    if (type.rows > 1 || type.columns === 1) types.set(type.name, type);
    if (type.rows > 1 && type.rows === type.columns) types.set(`${type.name}x${type.rows}`, type);
  }
  return types;
});

/** The type that a keyword names, in any version. */
export function builtinType(name: string): Type | undefined {
  return typesByName().get(name);
}
