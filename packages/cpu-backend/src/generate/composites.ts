/** Puts values together, takes them apart, and compares them whole. */
import { times } from '@tepui/base';
import { highestPrecision } from '@tepui/glsl-ir';
import type { Extract, Value } from '@tepui/nir';
import { allocate, type Context, define, type Held, shifted } from './context';
import { cellCount, fieldOffset } from './shapes';
import { atomsOf, heldOf, isInMemory, isLarge, partOf, viewOf, write } from './values';

export function writeConstruct(cx: Context, { type, args, precision }: Value): Held {
  if (!isLarge(type)) {
    const atoms = args.flatMap((arg) => atomsOf(cx, arg, precision));
    return atoms.length === 1 ? times(type.components, () => atoms[0]) : atoms;
  }
  const whole = allocate(cx, cellCount(type));
  let offset = 0;
  for (const arg of args) {
    write(cx, shifted(whole, offset), heldOf(cx, arg), arg.type);
    offset += cellCount(arg.type);
  }
  return whole;
}

export function writeExtract(cx: Context, { args: [whole], data: index, type }: Extract): Held {
  const parent = whole.type;
  const size = cellCount(type);
  // Unrolling can leave a constant index outside its array.
  const offset =
    parent.kind === 'struct'
      ? fieldOffset(parent, index)
      : Math.min(Math.max(index * size, 0), cellCount(parent) - size);
  return partOf(cx, heldOf(cx, whole), offset, type);
}

export function writeEquality(cx: Context, { op, args }: Value): Held {
  const precision = highestPrecision(args);
  const [a, b] = args.map((arg) => heldOf(cx, arg, precision));
  const size = cellCount(args[0].type);
  let areEqual: string;
  if (isInMemory(a) && isInMemory(b)) {
    const other = define(cx, viewOf(cx, b, size));
    areEqual = `${viewOf(cx, a, size)}.every((x,i)=>x===${other}[i])`;
  } else {
    const [left, right] = args.map((arg) => atomsOf(cx, arg, precision));
    areEqual = left.map((atom, i) => `${atom}===${right[i]}`).join('&&');
  }
  return [define(cx, areEqual + (op === 'allEqual' ? '?1:0' : '?0:1'))];
}
