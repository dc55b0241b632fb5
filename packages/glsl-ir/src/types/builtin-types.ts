import { lazy } from '@tepui/base';
import { isSizedScalar, SCALARS, type ScalarKind, scalarsOf } from './scalars';
import type { Dimension, NumericType, PlainType, SamplerStateType, TextureType, Type } from './type';
import { isNumeric } from './type';

/** Indexed by `(columns - 1) * 4 + rows - 1`. */
function family(scalar: ScalarKind): NumericType[] {
  const { prefix } = SCALARS[scalar];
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

const FLOATS = family('float');
/** Each is made on first use, since few shaders have the sized ones. */
const FAMILIES: Partial<Record<ScalarKind, readonly NumericType[]>> = { float: FLOATS };

function familyOf(scalar: ScalarKind): readonly NumericType[] {
  FAMILIES[scalar] ??= family(scalar);
  return FAMILIES[scalar];
}

/** The scalar, vector or matrix type of this shape. */
export function numericType(scalar: ScalarKind, rows = 1, columns = 1): NumericType {
  // Most are floats, and a look-up by a varying key is slow.
  return (scalar === 'float' ? FLOATS : familyOf(scalar))[(columns - 1) * 4 + rows - 1];
}

export const [FLOAT, VEC2, VEC3, VEC4] = FLOATS;
export const [INT, IVEC2, IVEC3, IVEC4] = familyOf('int');
export const [UINT, UVEC2, UVEC3, UVEC4] = familyOf('uint');
export const [BOOL] = familyOf('bool');
export const [DOUBLE] = familyOf('double');
export const VOID: PlainType = { kind: 'void', name: 'void', components: 0, hasOpaque: false };
export const ERROR: PlainType = { kind: 'error', name: '<error>', components: 0, hasOpaque: false };
export const ATOMIC_UINT: PlainType = { kind: 'atomic-counter', name: 'atomic_uint', components: 0, hasOpaque: true };
export const ACCELERATION_STRUCTURE: PlainType = {
  kind: 'acceleration-structure',
  name: 'accelerationStructureEXT',
  components: 0,
  hasOpaque: true,
};
/** The one opaque type that has a state, and whose variables are locals and private globals. */
export const RAY_QUERY: PlainType = { kind: 'ray-query', name: 'rayQueryEXT', components: 0, hasOpaque: true };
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
  if (type.kind === 'cooperative-matrix') return type.component;
  return isNumeric(type) ? numericType(type.scalar, type.kind === 'matrix' ? type.rows : 1) : type;
}

/** How many members, elements, columns or components a type has. 0 if that is not known. */
export function childCount(type: Type): number {
  if (type.kind === 'struct') return type.fields.length;
  if (type.kind === 'array') return type.length;
  if (type.kind === 'cooperative-matrix') return 0;
  return type.kind === 'matrix' ? type.columns : type.components;
}

/** Each shape of texture, as it ends a type's name. */
const TEXTURE_SHAPES: readonly {
  suffix: string;
  dimension: Dimension;
  arrayed?: true;
  multisampled?: true;
  compares?: true;
}[] = [
  { suffix: '1D', dimension: '1D', compares: true },
  { suffix: '2D', dimension: '2D', compares: true },
  { suffix: '3D', dimension: '3D' },
  { suffix: 'Cube', dimension: 'Cube', compares: true },
  { suffix: '2DRect', dimension: 'Rect', compares: true },
  { suffix: 'Buffer', dimension: 'Buffer' },
  { suffix: '1DArray', dimension: '1D', arrayed: true, compares: true },
  { suffix: '2DArray', dimension: '2D', arrayed: true, compares: true },
  { suffix: 'CubeArray', dimension: 'Cube', arrayed: true, compares: true },
  { suffix: '2DMS', dimension: '2D', multisampled: true },
  { suffix: '2DMSArray', dimension: '2D', arrayed: true, multisampled: true },
];

type TextureShape = Pick<TextureType, 'dimension'> & Partial<Pick<TextureType, 'arrayed' | 'multisampled' | 'shadow'>>;

/** Every sampler, texture, image and subpass input type. */
export const textureTypes = /* @__PURE__ */ lazy((): readonly TextureType[] => {
  const types: TextureType[] = [];
  const add = (kind: TextureType['kind'], name: string, texel: TextureType['texel'], shape: TextureShape): void => {
    const { dimension, arrayed = false, multisampled = false, shadow = false } = shape;
    types.push({ kind, name, components: 0, hasOpaque: true, dimension, texel, arrayed, multisampled, shadow });
  };
  for (const texel of ['float', 'int', 'uint'] as const) {
    const { prefix } = SCALARS[texel];
    for (const shape of TEXTURE_SHAPES) {
      for (const kind of ['sampler', 'texture', 'image'] as const)
        add(kind, prefix + kind + shape.suffix, texel, shape);
      if (shape.compares && texel === 'float')
        add('sampler', `sampler${shape.suffix}Shadow`, texel, { shadow: true, ...shape });
    }
    add('subpass', `${prefix}subpassInput`, texel, { dimension: 'Subpass' });
    add('subpass', `${prefix}subpassInputMS`, texel, { dimension: 'Subpass', multisampled: true });
  }
  for (const texel of ['int64_t', 'uint64_t'] as const)
    for (const shape of TEXTURE_SHAPES) add('image', `${SCALARS[texel].prefix}image${shape.suffix}`, texel, shape);
  add('sampler', 'samplerExternalOES', 'float', { dimension: 'External' });
  return types;
});

/** The Vulkan texture that a combined sampler is made from: `texture2D` for `sampler2DShadow`. */
export function textureOf(sampler: TextureType): TextureType | undefined {
  return textureTypes().find(
    (type) =>
      type.kind === 'texture' &&
      type.dimension === sampler.dimension &&
      type.texel === sampler.texel &&
      type.arrayed === sampler.arrayed &&
      type.multisampled === sampler.multisampled,
  );
}

/** Enters the types that a scalar has, under the names that they would have if it were spelt as given. */
function nameFamily(types: Map<string, Type>, scalar: ScalarKind, name: string, prefix: string): void {
  const { kind, prefix: ownPrefix } = SCALARS[scalar];
  for (const type of familyOf(scalar)) {
    if (type.kind === 'matrix' && (type.rows === 1 || kind !== 'float')) continue;
    const spelling = type.kind === 'scalar' ? name : prefix + type.name.slice(ownPrefix.length);
    types.set(spelling, type);
    if (type.kind === 'matrix' && type.rows === type.columns) types.set(`${spelling}x${type.rows}`, type);
  }
}

const typesByName = /* @__PURE__ */ lazy((): Map<string, Type> => {
  const types = new Map<string, Type>();
  for (const type of [VOID, ATOMIC_UINT, ACCELERATION_STRUCTURE, RAY_QUERY, SAMPLER, SAMPLER_SHADOW, ...textureTypes()])
    types.set(type.name, type);
  for (const scalar of scalarsOf('float', 'sint', 'uint', 'bool'))
    if (!isSizedScalar(scalar)) nameFamily(types, scalar, scalar, SCALARS[scalar].prefix);
  return types;
});

/** Every number has a name that gives its size, so `int32_t` is `int`, and `f64vec2` is `dvec2`. */
const typesBySizedName = /* @__PURE__ */ lazy((): Map<string, Type> => {
  const types = new Map<string, Type>();
  for (const scalar of scalarsOf('float', 'sint', 'uint')) {
    const { kind, width } = SCALARS[scalar];
    const stem = kind === 'sint' ? 'int' : kind;
    nameFamily(types, scalar, `${stem}${width}_t`, stem[0] + width);
  }
  return types;
});

/** The type that a keyword names, in any version. */
export function builtinType(name: string): Type | undefined {
  return typesByName().get(name) ?? typesBySizedName().get(name);
}
