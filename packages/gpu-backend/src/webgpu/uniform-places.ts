/** Where GL's name of a uniform points in a buffer, and how values are written there. */
import type { BufferMember } from '../layout/layout';
import { type Shape, shapeOf } from './glsl-type';

export interface UniformPlace extends Shape {
  readonly name: string;
  readonly member: BufferMember;
  readonly offset: number;
  /** How many elements lie from there to the end of its array. */
  readonly count: number;
}

export type Members = ReadonlyMap<string, BufferMember>;

export function membersByName(members: readonly BufferMember[]): Members {
  return new Map(members.map((member) => [member.name, member]));
}

function findMember(members: Members, size: number, name: string): UniformPlace | undefined {
  const element = members.has(name) ? null : /^(.*)\[(\d+)\]$/.exec(name);
  const member = members.get(element?.[1] ?? name);
  if (!member) return undefined;
  const { arrayLength = 1, arrayStride = 0 } = member;
  const first = Number(element?.[2] ?? 0);
  const count = (arrayLength || Math.floor((size - member.offset) / arrayStride)) - first;
  if (count <= 0) return undefined;
  return { name, member, offset: member.offset + first * arrayStride, count, ...shapeOf(member.type) };
}

/** Of a storage block's array of structs or arrays, `members` has only the first element. */
function findInTopLevelArray(members: Members, size: number, name: string): UniformPlace | undefined {
  const index = /\[(\d+)\]/;
  const place = findMember(members, size, name.replace(index, '[0]'));
  if (!place?.member.topLevelArrayStride) return undefined;
  const { topLevelArrayStride, topLevelArrayLength } = place.member;
  const element = Number(index.exec(name)?.[1]);
  const offset = place.offset + element * topLevelArrayStride;
  const exists = topLevelArrayLength ? element < topLevelArrayLength : offset < size;
  return exists ? { ...place, name, offset } : undefined;
}

/** `size` is the buffer's, which bounds a runtime-sized array. */
export function findUniform(members: Members, size: number, name: string): UniformPlace | undefined {
  return findMember(members, size, name) ?? findInTopLevelArray(members, size, name);
}

/** `floats` and `words` are views of the same bytes, in which the buffer starts at word `start`. */
export function writeUniform(
  { name, member, scalar, width, rows, columns, offset, count }: UniformPlace,
  value: number | boolean | ArrayLike<number | boolean>,
  floats: Float32Array,
  words: Int32Array,
  start: number,
): void {
  const { arrayLength, arrayStride = 0, matrixStride = 0, rowMajor, type } = member;
  if (width !== 32) throw new TypeError(`'${name}' is a ${type}; only scalars of 32 bits can be set`);
  const values = typeof value === 'object' ? value : [value];
  const { length } = values;
  const components = rows * columns;
  if (arrayLength === undefined ? length !== components : length % components !== 0)
    throw new RangeError(`each ${type} of '${name}' takes ${components} values, and ${length} were given`);
  const rowStep = rowMajor ? matrixStride >> 2 : 1;
  const columnStep = rowMajor ? 1 : matrixStride >> 2;
  const end = Math.min(length, count * components);
  for (let i = 0, element = start + (offset >> 2); i < end; element += arrayStride >> 2) {
    for (let column = 0; column < columns; column++) {
      for (let row = 0, at = element + column * columnStep; row < rows; row++, at += rowStep, i++) {
        if (scalar === 'float') floats[at] = Number(values[i]);
        else words[at] = Number(scalar === 'bool' ? Boolean(values[i]) : values[i]);
      }
    }
  }
}
