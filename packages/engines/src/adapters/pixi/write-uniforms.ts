/** Reads a `UniformGroup` as PixiJS's WebGL renderer does. Its WebGPU renderer reads arrays and some matrices otherwise. */
import { getOrMake } from '@tepui/base';
import type { BufferMember } from '@tepui/compiler';
import type { UniformWriter } from '@tepui/gpu-backend/webgpu';

/** What is read of a `UniformGroup`. */
export interface Uniforms {
  readonly uniformStructures: Readonly<Record<string, { readonly type: string; readonly size?: number }>>;
  readonly uniforms: Readonly<Record<string, unknown>>;
}

interface Shape {
  /** The GLSL types that WebGL lets such a value set. */
  readonly types: readonly string[];
  readonly components: number;
}

const SCALARS: Readonly<Record<string, { name: string; prefix: string }>> = {
  f32: { name: 'float', prefix: '' },
  i32: { name: 'int', prefix: 'i' },
  u32: { name: 'uint', prefix: 'u' },
};

/** The fields that stand for a vector in a `Rectangle`, a `Color` and a `Point`. The last one tells which it is. */
const FIELDS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  'vec4<f32>': [
    ['x', 'y', 'width', 'height'],
    ['red', 'green', 'blue', 'alpha'],
  ],
  'vec3<f32>': [['red', 'green', 'blue']],
  'vec2<f32>': [['x', 'y']],
};

const shapes = /* @__PURE__ */ new Map<string, Shape>();

function parseShape(type: string): Shape {
  const [, first, rows, element = type] = /(\d)(?:x(\d))?<(\w+)>/.exec(type) ?? [];
  const { name, prefix } = SCALARS[element] ?? SCALARS.f32;
  if (!first) return { types: [name, 'bool'], components: 1 };
  if (!rows) return { types: [`${prefix}vec${first}`, `bvec${first}`], components: Number(first) };
  return { types: [first === rows ? `mat${first}` : `mat${first}x${rows}`], components: Number(first) * Number(rows) };
}

function numbersOf(value: unknown, type: string): number[] {
  if (typeof value !== 'object' || value === null) return [Number(value)];
  // It is the user's, so its fields are whatever they are.
  const fields = value as Record<string, number> & ArrayLike<number> & { toArray(transpose: boolean): number[] };
  if (type === 'mat3x3<f32>' && fields.a !== undefined) return Array.from(fields.toArray(true));
  const names = FIELDS[type]?.find((each) => each[each.length - 1] in fields);
  return names ? names.map((name) => fields[name]) : Array.from(fields);
}

/** Sets a member from one of a group's uniforms. As in WebGL, a value of another type, or too short, changes nothing. */
export function writeUniform(writer: UniformWriter, member: BufferMember, group: Uniforms, name: string): void {
  const { type, size = 1 } = group.uniformStructures[name];
  const { types, components } = getOrMake(shapes, type, () => parseShape(type));
  if (!types.includes(member.type)) return;
  const numbers = numbersOf(group.uniforms[name], type);
  const isMany = member.arrayLength !== undefined && (size > 1 || member.matrixStride !== undefined);
  const values = isMany ? numbers : numbers.slice(0, components);
  if (values.length > 0 && values.length % components === 0) writer.set(member.name, values);
}
