/** three.js's values as numbers. */
import type { UniformsGroup } from './engine';

export type Numbers = Float32Array | Int32Array | Uint32Array;

/** Any of a vector, a colour and a matrix. */
interface Value {
  elements?: number[];
  x?: number;
  y?: number;
  z?: number;
  w?: number;
  r?: number;
  g?: number;
  b?: number;
}

/** A vector has a `length` too, which is a method. */
function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function writeElement(value: unknown, data: Numbers, at: number, size: number): boolean {
  if (value === null || value === undefined) {
    data.fill(0, at, at + size);
    return true;
  }
  if (typeof value !== 'object') {
    data[at] = Number(value);
    return size === 1;
  }
  const parts: Value = value;
  const list = parts.elements ?? (isList(value) ? value : undefined);
  if (list) {
    for (let i = 0; i < size; i++) data[at + i] = Number(list[i]);
    return list.length === size;
  }
  const first = parts.x ?? parts.r;
  if (first === undefined || size < 2 || size > 4) return false;
  data[at] = first;
  data[at + 1] = parts.y ?? parts.g ?? 0;
  if (size > 2) data[at + 2] = parts.z ?? parts.b ?? 0;
  if (size > 3) data[at + 3] = parts.w ?? 0;
  return true;
}

/** Fills `data`, whose elements have `size` numbers each. What is not given is 0. False if the value does not suit. */
export function writeValue(value: unknown, data: Numbers, size: number): boolean {
  if (!isList(value)) {
    if (data.length > size) data.fill(0);
    return writeElement(value, data, 0, size);
  }
  const { length } = value;
  data.fill(0);
  if (typeof value[0] !== 'object') {
    for (let i = 0; i < Math.min(length, data.length); i++) data[i] = Number(value[i]);
    return true;
  }
  for (let i = 0; i < Math.min(length, data.length / size); i++)
    if (!writeElement(value[i], data, i * size, size)) return false;
  return true;
}

function wordsOf(value: unknown): ArrayLike<number> {
  if (typeof value !== 'object') return [Number(value)];
  // A group holds three.js's own vectors and matrices, or typed arrays.
  const given = value as ArrayLike<number> & { isMatrix3?: boolean; toArray?(): number[] };
  const words = given.toArray?.();
  return words && given.isMatrix3 ? [0, 3, 6].flatMap((at) => [...words.slice(at, at + 3), 0]) : (words ?? given);
}

/** Lays a group out as `WebGLRenderer` does: by std140, from its values alone. */
export function writeGroup({ uniforms }: UniformsGroup, bytes: ArrayBuffer): void {
  let at = 0;
  for (const item of uniforms) {
    for (const { value, type } of [item].flat()) {
      const data = new (type === 'int' ? Int32Array : type === 'uint' ? Uint32Array : Float32Array)(bytes);
      const isArray = Array.isArray(item) || Array.isArray(value);
      for (const element of Array.isArray(value) ? value : [value]) {
        const words = wordsOf(element);
        const alignment = isArray || words.length > 2 || ArrayBuffer.isView(element) ? 4 : words.length;
        at = Math.ceil(at / alignment) * alignment;
        for (let i = 0; i < words.length; i++) data[at + i] = words[i];
        at += isArray ? Math.ceil(words.length / 4) * 4 : words.length;
      }
    }
  }
}
