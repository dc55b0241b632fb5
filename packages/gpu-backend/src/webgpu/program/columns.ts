/** Turns a call's attributes into what feeds each location. */
import type { InterfaceSlot } from '../../layout/layout';
import { type Shape, shapeOf } from '../glsl-type';
import { optional } from '../named';
import type { AttributeArray, Geometry } from './call';
import { parseFormat, type VertexFormat } from './vertex-formats';

/** A location that is read from a buffer: an attribute, or a column of one. */
export interface Column {
  readonly name: string;
  readonly location: number;
  /** The shader's. */
  readonly scalar: Shape['scalar'];
  readonly buffer: GPUBuffer;
  readonly format: VertexFormat;
  readonly offset: number;
  readonly stride: number;
  readonly divisor: number;
  /** How many elements the buffer holds. */
  readonly length: number;
}

/** An attribute that has one value for the whole draw. */
export interface Constant extends InterfaceSlot, Shape {}

export function isArray(given: unknown): given is AttributeArray {
  return typeof given === 'object' && given !== null && 'buffer' in given && !ArrayBuffer.isView(given);
}

export function checkCount(value: unknown, what: string): void {
  // Anything but a number fails the comparison.
  if (value !== (value as number) >>> 0) throw new RangeError(`${what} must be a whole number from 0 up, not ${value}`);
}

function columnsOf({ name, type, location, locationCount, component }: InterfaceSlot, given: AttributeArray): Column[] {
  const { scalar, rows } = shapeOf(type);
  const width = component + rows;
  const { buffer, offset = 0, divisor = 0, format: spelling = `${scalar}32${width > 1 ? `x${width}` : ''}` } = given;
  const format = parseFormat(spelling);
  if (!format) throw new TypeError(`'${name}' has the format '${spelling}', which is not a vertex format`);
  if (scalar !== 'float' && format.kind !== scalar)
    throw new TypeError(`'${name}' is ${type} in the shader, so it needs a ${scalar} format, not ${spelling}`);
  if (typeof buffer?.size !== 'number') throw new TypeError(`the buffer of '${name}' must be a GPUBuffer`);
  const stride = given.stride || format.size * locationCount;
  for (const [key, value] of Object.entries({ offset, stride, divisor })) checkCount(value, `the ${key} of '${name}'`);
  return Array.from({ length: locationCount }, (_, i) => {
    const start = offset + i * format.size;
    const length = Math.max(Math.floor((buffer.size - start - format.size) / stride) + 1, 0);
    return { name, location: location + i, scalar, buffer, format, offset: start, stride, divisor, length };
  });
}

export function sortAttributes(
  slots: readonly InterfaceSlot[],
  { attributes }: Geometry,
): { columns: Column[]; constants: Constant[] } {
  const columns: Column[] = [];
  const constants: Constant[] = [];
  slots.forEach((slot, i) => {
    // Attributes that share a location are fed as one, by the name of the last.
    if (slots[i + 1]?.location === slot.location) return;
    const given = optional(attributes, slot.name);
    if (given === undefined) throw new TypeError(`the program needs '${slot.name}' among the attributes`);
    const shape = shapeOf(slot.type);
    if (isArray(given)) columns.push(...columnsOf(slot, given));
    else constants.push({ ...slot, ...shape });
  });
  return { columns, constants };
}

/** Four words for each location. What is not given is 0, 0, 0, 1, as with `vertexAttrib2f`. */
export function constantWords({ name, type, scalar, rows, locationCount }: Constant, given: unknown): ArrayBufferView {
  const values: unknown[] = typeof given === 'object' && given ? Array.from(given as ArrayLike<unknown>) : [given];
  const fits = locationCount > 1 ? values.length === rows * locationCount : values.length > 0 && values.length <= 4;
  if (!fits || !values.every((value) => (scalar === 'float' ? typeof value === 'number' : Number.isInteger(value))))
    throw new TypeError(`'${name}' takes { buffer, format }, or the numbers of a constant ${type}`);
  const words = new (scalar === 'float' ? Float32Array : Int32Array)(4 * locationCount);
  const each = values.length / locationCount;
  for (let i = 0; i < words.length; i++)
    words[i] = Number(i % 4 < each ? values[(i >> 2) * each + (i % 4)] : i % 4 === 3);
  return words;
}

/** WebGPU would drop the whole command buffer, and name only a slot. */
export function checkLengths(columns: readonly Column[], { first = 0, count, instances = 1, indices }: Geometry): void {
  for (const { name, divisor, length } of columns) {
    const needed = divisor > 0 ? Math.ceil(instances / divisor) : indices ? 1 : first + count;
    if (needed > length) throw new RangeError(`the call reads ${needed} of '${name}', and its buffer holds ${length}`);
  }
}
