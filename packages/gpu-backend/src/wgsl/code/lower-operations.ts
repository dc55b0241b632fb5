/** Gives operators and built-in functions the operands that WGSL's own take. */

import { NO_POSITION } from '@tepui/base';
import { INT, numericType, numericTypeOf, SCALARS, structOf, UINT } from '@tepui/glsl-ir';
import { type Builder, createConst, filledConst, type Rewrite, type Value } from '@tepui/nir';
import { isHelper } from '../interface/lower-builtin-variables';
import type { Module } from '../module';
import { native, reshape } from './build';

/** Of a value that a `let` holds, whose type is never printed. */
const BUILTIN_RESULT = /* @__PURE__ */ structOf('', [], NO_POSITION);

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

function bitField(name: string, { args, type }: Value, b: Builder): Value {
  const range = args.slice(-2).map((arg) => reshape(b, arg, 'uint'));
  return native(b, name, type, ...args.slice(0, -2), ...range);
}

function lowerFrexp({ args: [x, exponent], type }: Value, b: Builder): Value {
  const parts = native(b, 'frexp', BUILTIN_RESULT, x);
  b.store(exponent, native(b, '.exp', numericType('int', type.components), parts));
  return native(b, '.fract', type, parts);
}

/** WGSL's exchange can fail although the values are equal, so it is tried until it works or they differ. */
function lowerCompareSwap({ args, type }: Value, b: Builder): Value {
  const previous = b.local('previous', type).place;
  b.loop(
    () => b.bool(true),
    () => {
      const result = b.target('atomicCompareExchangeWeak', BUILTIN_RESULT, args);
      const found = native(b, '.old_value', type, result);
      b.store(previous, found);
      const exchanged = native(b, '.exchanged', numericType('bool'), result);
      b.if(b.op('or', exchanged, b.op('ne', found, args[1])), () => b.jump('break'));
    },
  );
  return b.load(previous);
}

export function lowerOperations(module: Module): Rewrite {
  return (instruction, b) => {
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
      case 'bitfieldExtract':
        return bitField('extractBits', instruction, b);
      case 'bitfieldInsert':
        return bitField('insertBits', instruction, b);
      case 'frexp':
        return lowerFrexp(instruction, b);
      case 'atomicCompSwap':
        return lowerCompareSwap(instruction, b);
      case 'arrayLength':
        if (args[0].type.kind === 'array' && args[0].type.length > 0) return b.int(args[0].type.length);
        return b.typed('convert', INT, [native(b, 'arrayLength', UINT, args[0])]);
      // GLSL leaves the size of a voting group to the implementation. Core WGSL has none, so it is one invocation.
      case 'anyInvocation':
      case 'allInvocations':
        return args[0];
      case 'allInvocationsEqual':
        return b.bool(true);
      case 'helperInvocationEXT':
        return isHelper(module, b);
      default:
        return undefined;
    }
  };
}
