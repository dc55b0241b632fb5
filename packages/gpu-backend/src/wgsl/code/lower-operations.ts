/** Gives operators and built-in functions the operands that WGSL's own take. */

import { numericTypeOf, SCALARS } from '@tepui/glsl-ir';
import { type Builder, createConst, filledConst, type Rewrite, type Value } from '@tepui/nir';
import { native, reshape } from './build';

export function isOrdered(low: Value, high: Value, strictly: boolean): boolean {
  if (low.op !== 'const' || high.op !== 'const') return false;
  return low.data.every((value, i) => (strictly ? value < high.data[i] : value <= high.data[i]));
}

function splatOperands(instruction: Value, b: Builder): Value | undefined {
  const { args, type } = instruction;
  if (type.kind !== 'vector') return undefined;
  for (let i = 0; i < args.length; i++)
    if (args[i].type.kind === 'scalar') args[i] = reshape(b, args[i], type.scalar, type.rows);
  return instruction;
}

function lowerShift(instruction: Value, b: Builder): Value {
  const count = reshape(b, instruction.args[1], 'uint', instruction.type.components);
  // At run time WGSL takes the count modulo 32, but it refuses a larger constant.
  instruction.args[1] =
    count.op === 'const'
      ? createConst(
          count.type,
          count.data.map((bits) => Number(bits) & 31),
        )
      : count;
  return instruction;
}

function lowerClamp(instruction: Value, b: Builder): Value {
  splatOperands(instruction, b);
  const [x, low, high] = instruction.args;
  const isReversed = low.op === 'const' && high.op === 'const' && !isOrdered(low, high, false);
  return isReversed ? b.op('min', b.op('max', x, low), high) : instruction;
}

/** WGSL's gives a result of the operand's type, and GLSL's always a signed one. */
function countBits(name: string, { args: [x] }: Value, b: Builder): Value {
  return b.convert(native(b, name, x.type, x), 'int');
}

export const lowerOperations: Rewrite = (instruction, b) => {
  const { args, type } = instruction;
  switch (instruction.op) {
    case 'bitAnd':
    case 'bitOr':
    case 'bitXor':
    case 'min':
    case 'max':
    case 'step':
    case 'smoothstep':
      return splatOperands(instruction, b);
    case 'clamp':
      return lowerClamp(instruction, b);
    case 'shl':
    case 'shr':
      return lowerShift(instruction, b);
    case 'neg':
      return SCALARS[numericTypeOf(instruction).scalar].kind === 'uint'
        ? b.op('sub', filledConst(type, 0), args[0])
        : undefined;
    case 'convert':
      if (args[0].op !== 'const' || type.kind === 'matrix') return undefined;
      return reshape(b, args[0], numericTypeOf(instruction).scalar);
    // WGSL's may lose all its digits on a large negative operand.
    case 'asinh':
      return b.op('mul', b.op('sign', args[0]), native(b, 'asinh', type, b.op('abs', args[0])));
    case 'bitCount':
      return countBits('countOneBits', instruction, b);
    case 'findLSB':
      return countBits('firstTrailingBit', instruction, b);
    case 'findMSB':
      return countBits('firstLeadingBit', instruction, b);
    default:
      return undefined;
  }
};
