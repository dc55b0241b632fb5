/** Brings what was worked out in 32 bits back to a value that its own narrow type can have. */

import { times } from '@tepui/base';
import { isNumeric, type NumericType, numericTypeOf, SCALARS, type Type, VEC2 } from '@tepui/glsl-ir';
import type { Builder, Opcode, Value } from '@tepui/nir';
import { slice } from '../code/build';
import { onlyMoves } from './halves';

/** Their results are in range if their operands are. */
const STAY_IN_RANGE: readonly Opcode[] = ['bitAnd', 'bitOr', 'bitXor', 'shr', 'rem', 'min', 'max', 'clamp', 'sign'];

/** Whether the second has every value of the first. */
function fitsIn(from: NumericType, to: NumericType): boolean {
  const [a, b] = [SCALARS[from.scalar], SCALARS[to.scalar]];
  if (a.kind === 'bool') return true;
  if (b.kind === 'float') return a.width === 8;
  return a.width < b.width && (a.kind === b.kind || a.kind === 'uint');
}

const isUnpacked = (value: Value): boolean => (value.op === 'swizzle' ? value.args[0] : value).op === 'unpackHalf2x16';

/** `from` is the type that the first operand had. */
export function mayLeaveRange(instruction: Value, from: Type | undefined): boolean {
  const { op, args } = instruction;
  if (op !== 'convert' || !from || !isNumeric(from)) return !onlyMoves(instruction) && !STAY_IN_RANGE.includes(op);
  const to = numericTypeOf(instruction);
  return !fitsIn(from, to) && !(to.scalar === 'float16_t' && isUnpacked(args[0]));
}

/** WGSL's `quantizeToF16` may round either way, and gives anything for what a half cannot hold. */
function roundToHalves(b: Builder, value: Value): Value {
  const type = numericTypeOf(value);
  if (type.kind === 'matrix')
    return b.construct(
      type,
      times(type.columns, (i) => roundToHalves(b, b.extract(value, i))),
    );
  const parts = times(Math.ceil(type.rows / 2), (i) => {
    const count = Math.min(type.rows - 2 * i, 2);
    const pair = b.construct(VEC2, [slice(b, value, 2 * i, count)]);
    return slice(b, b.op('unpackHalf2x16', b.op('packHalf2x16', pair)), 0, count);
  });
  return b.construct(type, parts);
}

export function bringIntoRange(b: Builder, value: Value, { scalar }: NumericType): Value {
  const { kind, width } = SCALARS[scalar];
  if (kind === 'float') return roundToHalves(b, value);
  if (kind === 'uint') return b.op('bitAnd', value, b.uint(2 ** width - 1));
  return b.typed('bitfieldExtract', value.type, [value, b.int(0), b.int(width)]);
}
