/**
 * WGSL lets a driver reorder and fuse float arithmetic (its section 15.7.5), which `precise` forbids. So the bits of each
 * result are combined with a zero that the driver cannot know of, and it has to work the result out as written.
 */

import { getOrMake } from '@tepui/base';
import { isFloat, isScalarOrVector, numericTypeOf, type Type, UINT, UVEC3, VEC4 } from '@tepui/glsl-ir';
import {
  Builder,
  createNirFunction,
  createNirVariable,
  createParam,
  mainOf,
  type NirFunction,
  type NirShader,
  type NirVariable,
  type Opcode,
  prependTo,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import { builtinInput } from '../interface/lower-builtin-variables';
import type { Module } from '../module';

const ARITHMETIC: readonly Opcode[] = ['add', 'sub', 'mul', 'div', 'fma', 'dot', 'product'];

/** A built-in value whose highest bit is never set. Unlike a uniform, it needs nothing of the host. */
function smallInput(module: Module, b: Builder): Value {
  const input = (name: string, type: Type): Value => b.extract(b.load(builtinInput(module, name, type).place), 0);
  if (module.shader.stage === 'compute') return input('num_workgroups', UVEC3);
  if (module.shader.stage === 'fragment') return b.op('floatBitsToUint', input('position', VEC4));
  return input('instance_index', UINT);
}

function addFence(shader: NirShader, type: Type, zero: NirVariable): NirFunction {
  const value = createParam('value', type);
  const fn = createNirFunction(`precise_${type.name}`, type, [value]);
  const b = new Builder(fn);
  const bits = b.op('bitXor', b.op('floatBitsToUint', b.convert(value, 'float')), b.load(zero.place));
  b.jump('return', [b.convert(b.op('uintBitsToFloat', bits), numericTypeOf(value).scalar)]);
  shader.functions.unshift(fn);
  return fn;
}

export function fencePrecise(module: Module): void {
  const { shader } = module;
  const zero = createNirVariable('hiddenZero', UINT, 'global');
  const fences = new Map<Type, NirFunction>();
  rewriteShader(shader, (value, b) => {
    const { type } = value;
    if (!value.exact || !ARITHMETIC.includes(value.op) || !isScalarOrVector(type) || !isFloat(type)) return undefined;
    const fence = getOrMake(fences, type, () => addFence(shader, type, zero));
    const result = b.copy(value);
    result.name = '';
    return b.call(fence, [result]);
  });
  if (fences.size === 0) return;
  shader.globals.push(zero);
  prependTo(mainOf(shader), (b) => b.store(zero.place, b.op('shr', smallInput(module, b), b.uint(31))));
}
