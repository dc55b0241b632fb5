/** Moves values between JavaScript and memory, and checks them on the way in. */
import { didYouMean, InputError, times } from '@tepui/base';
import type { ArrayShape, NumericShape, Port, SamplerShape, ScalarName, Shape, TextureShape } from './manifest';
import type { Sampler, Texture } from './textures/texture';

/** Vectors are arrays, matrices are arrays of numbers by column, and structs are objects. */
export type Value = number | boolean | Value[] | { [member: string]: Value };

/** A `Value`, where any list may be a typed array, or a texture. */
export type Input = number | boolean | ArrayLike<Input> | Texture | Sampler | { readonly [member: string]: Input };

/** By name, or by a path such as `lights[1].color`. */
export type Inputs = Readonly<Record<string, Input>>;

export interface Destination {
  readonly memory: Float64Array;
  /** Arrays may be short, and structs may lack members. */
  readonly isPartial: boolean;
  /** What a message calls the part at this path. */
  subject(path: string): string;
  bind(shape: TextureShape | SamplerShape, value: object, address: number, subject: string): void;
}

const RANGES = { int: [-(2 ** 31), 2 ** 31 - 1], uint: [0, 2 ** 32 - 1] } as const;
const NOUNS: Readonly<Record<ScalarName, string>> = {
  float: 'number',
  double: 'number',
  int: '32-bit integer',
  uint: 'unsigned 32-bit integer',
  bool: 'boolean',
};

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !(Symbol.iterator in value);
}

export function describeValue(value: unknown): string {
  if (isList(value)) return `an array of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function describeShape(shape: Shape): string {
  if (shape.kind === 'numeric')
    return shape.size === 1 ? `one ${NOUNS[shape.scalar]}` : `an array of ${shape.size} ${NOUNS[shape.scalar]}s`;
  if (shape.kind === 'array') return `an array of ${shape.length}`;
  if (shape.kind === 'struct') return `an object with ${shape.fields.map(({ name }) => name).join(', ')}`;
  return shape.kind === 'texture' ? 'an object with width, height and data' : 'an object';
}

function refuse(to: Destination, path: string, shape: Shape, found: string): never {
  throw new InputError(
    'invalid-input',
    `${to.subject(path)} has type ${shape.name}, so it takes ${describeShape(shape)}, not ${found}`,
  );
}

export function isScalar(scalar: ScalarName, value: unknown): boolean {
  if (scalar === 'bool') return typeof value === 'boolean' || value === 0 || value === 1;
  if (typeof value !== 'number') return false;
  if (scalar === 'float' || scalar === 'double') return true;
  return Number.isInteger(value) && value >= RANGES[scalar][0] && value <= RANGES[scalar][1];
}

export function toCell(scalar: ScalarName, value: unknown): number {
  return scalar === 'float' ? Math.fround(Number(value)) : Number(value);
}

/** What an array is made of, if that is numbers alone. */
export function numericBase(shape: Shape): NumericShape | undefined {
  if (shape.kind === 'array') return numericBase(shape.element);
  return shape.kind === 'numeric' ? shape : undefined;
}

/** A matrix may also be given as a list of columns. */
function flattened(shape: NumericShape, value: unknown): unknown {
  if (shape.size === shape.rows || !Array.isArray(value)) return value;
  const isColumn = (column: unknown): boolean => isList(column) && column.length === shape.rows;
  return value.every(isColumn) ? value.flatMap((column) => Array.from(column)) : value;
}

function writeScalars(
  to: Destination,
  path: string,
  shape: Shape,
  scalar: ScalarName,
  list: ArrayLike<unknown>,
  address: number,
): void {
  for (let i = 0; i < list.length; i++) {
    if (!isScalar(scalar, list[i])) refuse(to, path, shape, `one with ${describeValue(list[i])} at index ${i}`);
    to.memory[address + i] = toCell(scalar, list[i]);
  }
}

function writeArray(to: Destination, path: string, shape: ArrayShape, value: unknown, address: number): void {
  if (!isList(value)) refuse(to, path, shape, describeValue(value));
  const base = numericBase(shape);
  const flat = typeof value[0] === 'object' ? undefined : base;
  const length = flat ? shape.size : shape.length;
  const isShort = to.isPartial && value.length < length && value.length % (flat?.size ?? 1) === 0;
  if (value.length !== length && !isShort) refuse(to, path, shape, describeValue(value));
  if (flat) writeScalars(to, path, shape, flat.scalar, value, address);
  else
    for (let i = 0; i < value.length; i++)
      writeValue(to, `${path}[${i}]`, shape.element, value[i], address + i * shape.element.size);
}

export function writeValue(to: Destination, path: string, shape: Shape, value: unknown, address: number): void {
  if (shape.kind === 'array') writeArray(to, path, shape, value, address);
  else if (shape.kind === 'numeric' && shape.size === 1) {
    if (!isScalar(shape.scalar, value)) refuse(to, path, shape, describeValue(value));
    to.memory[address] = toCell(shape.scalar, value);
  } else if (shape.kind === 'numeric') {
    const list = flattened(shape, value);
    if (!isList(list) || list.length !== shape.size) refuse(to, path, shape, describeValue(value));
    writeScalars(to, path, shape, shape.scalar, list, address);
  } else if (!isRecord(value)) refuse(to, path, shape, describeValue(value));
  else if (shape.kind !== 'struct') to.bind(shape, value, address, to.subject(path));
  else {
    const stranger = Object.keys(value).find((key) => !shape.fields.some(({ name }) => name === key));
    if (stranger !== undefined) refuse(to, path, shape, `one with '${stranger}'`);
    for (const field of shape.fields) {
      const member = Object.hasOwn(value, field.name) ? value[field.name] : undefined;
      if (member !== undefined || !to.isPartial)
        writeValue(to, `${path}.${field.name}`, field.shape, member, address + field.address);
    }
  }
}

/** Whether a value has the outline of a shape, which is enough to choose an overload. */
export function resembles(shape: Shape, value: unknown): boolean {
  if (shape.kind === 'numeric') {
    const list = flattened(shape, value);
    if (shape.size === 1) return isScalar(shape.scalar, value);
    return isList(list) && list.length === shape.size && isScalar(shape.scalar, list[0]);
  }
  if (shape.kind === 'array') {
    if (!isList(value)) return false;
    if (typeof value[0] !== 'object' && shape.element.size > 1) return value.length === shape.size;
    return value.length === shape.length && resembles(shape.element, value[0]);
  }
  if (!isRecord(value)) return false;
  if (shape.kind !== 'struct') return 'data' in value === (shape.kind === 'texture');
  return (
    Object.keys(value).length === shape.fields.length &&
    shape.fields.every((field) => resembles(field.shape, value[field.name]))
  );
}

export function readValue(memory: ArrayLike<number>, shape: Shape, address: number): Value {
  switch (shape.kind) {
    case 'numeric': {
      const read = (i: number): Value => (shape.scalar === 'bool' ? memory[address + i] !== 0 : memory[address + i]);
      return shape.size === 1 ? read(0) : times(shape.size, read);
    }
    case 'array':
      return times(shape.length, (i) => readValue(memory, shape.element, address + i * shape.element.size));
    case 'struct':
      return readPorts(memory, shape.fields, address);
    default:
      return {};
  }
}

export function readPorts(memory: ArrayLike<number>, ports: readonly Port[], base: number): Record<string, Value> {
  return Object.fromEntries(ports.map(({ name, shape, address }) => [name, readValue(memory, shape, base + address)]));
}

/** The part that a path such as `lights[1].color` names. */
function findPart(ports: readonly Port[], path: string): Port | undefined {
  const [root, ...steps] = path.split(/(?=[.[])/);
  let part = ports.find(({ name }) => name === root);
  for (const step of steps) {
    if (!part) break;
    const { shape, address } = part;
    const index = Number(/^\[(\d+)\]$/.exec(step)?.[1]);
    const inner =
      shape.kind === 'array' && index < shape.length
        ? { shape: shape.element, address: index * shape.element.size }
        : shape.kind === 'struct' && shape.fields.find(({ name }) => `.${name}` === step);
    part = inner ? { name: path, shape: inner.shape, address: address + inner.address } : undefined;
  }
  return part;
}

export function refuseName(subject: string, name: string, known: readonly string[]): never {
  const help = didYouMean(name, known);
  throw new InputError('invalid-input', `there is no ${subject}${help ? `; ${help}` : ''}`);
}

export function entriesOf(values: unknown, what: string): [string, unknown][] {
  if (!isRecord(values))
    throw new InputError('invalid-input', `${what} must be an object, not ${describeValue(values)}`);
  return Object.entries(values).filter(([, value]) => value !== undefined);
}

export function writePorts(
  to: Destination,
  ports: readonly Port[],
  values: unknown,
  base = 0,
  ignored: readonly string[] = [],
): void {
  for (const [path, value] of entriesOf(values, 'the values')) {
    const part = findPart(ports, path);
    if (part) writeValue(to, path, part.shape, value, base + part.address);
    else if (!ignored.includes(path.split(/[.[]/)[0]))
      refuseName(
        to.subject(path),
        path,
        ports.map(({ name }) => name),
      );
  }
}
