/** As `lowerOperations`, for the built-in functions that ES 3.00 lacks. */

import { NO_POSITION } from '@tepui/base';
import { INT, numericType, structOf, UINT } from '@tepui/glsl-ir';
import type { Builder, Rewrite, Value } from '@tepui/nir';
import { isHelper } from '../interface/lower-builtin-variables';
import type { Module } from '../module';
import { native, reshape } from './build';

/** Of a value that a `let` holds, whose type is never printed. */
const BUILTIN_RESULT = /* @__PURE__ */ structOf('', [], NO_POSITION);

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

export function lowerLaterOperations(module: Module): Rewrite {
  return (instruction, b) => {
    const { args } = instruction;
    switch (instruction.op) {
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
