/** Operations that take or give 64-bit integers, one component at a time. */

import { present, times } from '@tepui/base';
import { type NumericType, numericTypeOf, SCALARS, type ScalarKind, type Type, UVEC2 } from '@tepui/glsl-ir';
import type { Builder, Opcode, Value } from '@tepui/nir';
import { slice } from '../code/build';
import { isLong } from './held-types';
import type { Pairs } from './pair-arithmetic';

/** `isSigned` is of the first operand. */
type Operation = (p: Pairs, isSigned: boolean, ...args: Value[]) => Value;

const onWords =
  (op: 'bitAnd' | 'bitOr' | 'bitXor' | 'bitNot' | 'allEqual' | 'anyNotEqual'): Operation =>
  (p, _, ...args) =>
    p.b.op(op, ...args);

const min: Operation = (p, isSigned, x, y) => p.b.select(p.isLess(y, x, isSigned), y, x);
const max: Operation = (p, isSigned, x, y) => p.b.select(p.isLess(x, y, isSigned), y, x);

const OPERATIONS: Readonly<Partial<Record<Opcode, Operation>>> = {
  add: (p, _, x, y) => p.add(x, y),
  sub: (p, _, x, y) => p.subtract(x, y),
  neg: (p, _, x) => p.subtract(p.zero, x),
  mul: (p, _, x, y) => p.multiply(x, y),
  div: (p, isSigned, x, y) => slice(p.b, p.divide(x, y, isSigned), 0, 2),
  rem: (p, isSigned, x, y) => slice(p.b, p.divide(x, y, isSigned), 2, 2),
  bitAnd: /* @__PURE__ */ onWords('bitAnd'),
  bitOr: /* @__PURE__ */ onWords('bitOr'),
  bitXor: /* @__PURE__ */ onWords('bitXor'),
  bitNot: /* @__PURE__ */ onWords('bitNot'),
  eq: /* @__PURE__ */ onWords('allEqual'),
  ne: /* @__PURE__ */ onWords('anyNotEqual'),
  lt: (p, isSigned, x, y) => p.isLess(x, y, isSigned),
  gt: (p, isSigned, x, y) => p.isLess(y, x, isSigned),
  le: (p, isSigned, x, y) => p.b.op('not', p.isLess(y, x, isSigned)),
  ge: (p, isSigned, x, y) => p.b.op('not', p.isLess(x, y, isSigned)),
  min,
  max,
  clamp: (p, isSigned, x, low, high) => min(p, isSigned, max(p, isSigned, x, low), high),
  abs: (p, _, x) => p.abs(x),
  sign: (p, _, x) => p.negateIf(p.isNegative(x), p.extend(p.b.op('anyNotEqual', x, p.zero), false)),
  select: (p, _, condition, x, y) => p.b.select(condition, x, y),
};

const isSigned = ({ scalar }: NumericType): boolean => SCALARS[scalar].kind === 'sint';

/** `held` is the scalar that holds the result, if that is no pair. */
function convert(p: Pairs, value: Value, from: NumericType, to: NumericType, held: ScalarKind): Value {
  const { b } = p;
  if (isLong(from) && isLong(to)) return value;
  if (isLong(to))
    return SCALARS[from.scalar].kind === 'float'
      ? p.fromFloat(b.convert(value, 'float'))
      : p.extend(value, isSigned(from));
  const { kind } = SCALARS[to.scalar];
  if (kind === 'bool') return b.op('anyNotEqual', value, p.zero);
  return b.convert(kind === 'float' ? p.toFloat(value, isSigned(from)) : p.low(value), held);
}

function shift(p: Pairs, op: 'shl' | 'shr', [value, count]: Value[], [type, countType]: NumericType[]): Value {
  const bits = isLong(countType) ? p.low(count) : count;
  if (!isLong(type)) return p.b.op(op, value, bits);
  return op === 'shl' ? p.shiftLeft(value, bits) : p.shiftRight(value, bits, isSigned(type));
}

function component(b: Builder, value: Value, { rows }: NumericType, index: number): Value {
  return rows === 1 ? value : b.extract(value, index);
}

/** The operands are held already, and `types` are those that they had. `held` is the type to give. */
export function lowerLongs(p: Pairs, instruction: Value, types: NumericType[], held: Type): Value {
  const { b } = p;
  const { op, args } = instruction;
  const type = numericTypeOf(instruction);
  const join = (parts: Value[]): Value => (type.rows === 1 ? parts[0] : b.typed('construct', held, parts));
  if (op === 'reinterpret') return args[0];
  if (instruction.op === 'swizzle') return join(instruction.data.map((i) => b.extract(args[0], i)));
  if (op === 'construct') {
    const parts = args.flatMap((arg, i) => times(types[i].rows, (row) => component(b, arg, types[i], row)));
    return join(times(type.rows, (row) => parts[row] ?? parts[0]));
  }
  const lower = (operands: Value[]): Value => {
    if (op === 'shl' || op === 'shr') return shift(p, op, operands, types);
    if (op === 'convert')
      return convert(p, operands[0], types[0], type, isLong(type) ? 'uint' : numericTypeOf({ type: held }).scalar);
    if (op !== 'target')
      return present(OPERATIONS[op], `'${op}' takes no 64-bit integers`)(p, isSigned(types[0]), ...operands);
    // It only moves values between the lanes of a subgroup.
    const moved = b.copy(instruction, operands);
    moved.type = UVEC2;
    return moved;
  };
  return join(times(type.rows, (row) => lower(args.map((arg, i) => component(b, arg, types[i], row)))));
}

/** `[place, value]`, to some components of a vector that is now an array. */
export function storeLongs(b: Builder, [place, value]: Value[], components: readonly number[]): null {
  for (const [i, part] of components.entries())
    b.store(b.child(place, part), components.length === 1 ? value : b.extract(value, i));
  return null;
}
