/** Finds the atoms of values, and moves values to and from memory. */
import { getOrMake, present } from '@tepui/base';
import type { Precision, Type } from '@tepui/glsl-ir';
import type { Const, Value } from '@tepui/nir';
import type { ScalarName } from '../runtime/manifest';
import {
  type Address,
  type Atom,
  allocate,
  allocateCommon,
  type Context,
  cell,
  define,
  emit,
  type Held,
  indexOf,
  literal,
  shifted,
} from './context';
import { isNarrow, narrowedNumber } from './rounding';
import { cellCount, cellKinds, expectSupported, scalarName } from './shapes';

/** A value with more scalars stays in memory, so that code does not grow with the length of an array. */
const MOST_ATOMS = 48;

/** These tell the engine that a cell holds an integer. */
const READ_SUFFIXES: Readonly<Record<ScalarName, string>> = {
  float: '',
  double: '',
  int: '|0',
  uint: '>>>0',
  bool: '|0',
};

export function isLarge(type: Type): boolean {
  return cellCount(type) > MOST_ATOMS;
}

export function isInMemory(held: Held): held is Address {
  return 'heap' in held;
}

/** Has the common memory start with a constant at an address. */
export function initializeWith(cx: Context, address: Address, scalars: Const['data']): void {
  if (scalars.some((scalar) => !Object.is(scalar, 0)))
    cx.initializers.push(`C.set([${scalars.map((scalar) => literal(Number(scalar)))}],${address.offset});`);
}

function heldConstant(cx: Context, constant: Const, precision: Precision): Held {
  const { type, data } = constant;
  expectSupported(type, cx.pos);
  if (isLarge(type)) {
    return getOrMake(cx.values, constant, () => {
      const address = allocateCommon(cx.program, data.length);
      initializeWith(cx, address, data);
      return address;
    });
  }
  const narrows = isNarrow(cx, type, constant.precision === 'none' ? precision : constant.precision);
  return data.map((scalar) => literal(narrows ? narrowedNumber(scalarName(type), Number(scalar)) : Number(scalar)));
}

/** A literal has no precision of its own, and takes that of the operation. */
export function heldOf(cx: Context, value: Value, precision: Precision = 'none'): Held {
  if (value.op === 'const') return heldConstant(cx, value, precision);
  return present(cx.values.get(value), `a '${value.op}' is used before it is made`);
}

export function atomsOf(cx: Context, value: Value, precision: Precision = 'none'): readonly Atom[] {
  const held = heldOf(cx, value, precision);
  return isInMemory(held) ? readAtoms(cx, held, value.type) : held;
}

export function readAtoms(cx: Context, address: Address, type: Type): Atom[] {
  return cellKinds(type).map((scalar, i) => define(cx, cell(cx, address, i) + READ_SUFFIXES[scalar]));
}

/** Code for a typed array over cells. */
export function viewOf(cx: Context, address: Address, size: number): string {
  return `${address.heap}.subarray(${indexOf(cx, address)},${indexOf(cx, address, size)})`;
}

export function copyCells(cx: Context, to: Address, from: Address, size: number): void {
  if (size <= MOST_ATOMS) for (let i = 0; i < size; i++) emit(cx, `${cell(cx, to, i)}=${cell(cx, from, i)};`);
  else emit(cx, `for(let i=0;i<${size};i++)${to.heap}[i+${indexOf(cx, to)}]=${from.heap}[i+${indexOf(cx, from)}];`);
}

export function clearCells(cx: Context, address: Address, size: number): void {
  if (size <= MOST_ATOMS) for (let i = 0; i < size; i++) emit(cx, `${cell(cx, address, i)}=0;`);
  else emit(cx, `${address.heap}.fill(0,${indexOf(cx, address)},${indexOf(cx, address, size)});`);
}

/** What memory holds now, whatever is written there later. */
export function read(cx: Context, address: Address, type: Type): Held {
  if (!isLarge(type)) return readAtoms(cx, address, type);
  const copy = allocate(cx, cellCount(type));
  copyCells(cx, copy, address, cellCount(type));
  return copy;
}

export function write(cx: Context, address: Address, held: Held, type: Type): void {
  if (isInMemory(held)) copyCells(cx, address, held, cellCount(type));
  else for (const [i, atom] of held.entries()) emit(cx, `${cell(cx, address, i)}=${atom};`);
}

export function partOf(cx: Context, whole: Held, offset: number, type: Type): Held {
  if (!isInMemory(whole)) return whole.slice(offset, offset + cellCount(type));
  return isLarge(type) ? shifted(whole, offset) : readAtoms(cx, shifted(whole, offset), type);
}
