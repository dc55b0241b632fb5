/** WGSL's `f16` needs a feature, so only a shader that computes with halves, or passes them between stages, has it. */

import { holds, isNumeric, numericTypeOf, type Type } from '@tepui/glsl-ir';
import {
  isPlace,
  type NirShader,
  type NirVariable,
  type Opcode,
  type Rewrite,
  someInstruction,
  type Value,
} from '@tepui/nir';
import { requireFeature } from '../../layout/required';
import type { Module } from '../module';

const ENABLE_HALVES = 'enable f16;';

export const isHalf = (type: Type): boolean => isNumeric(type) && type.scalar === 'float16_t';

const MOVES: readonly Opcode[] = ['load', 'store', 'construct', 'extract', 'swizzle', 'select', 'call', 'loop'];

/** Whether it only passes values on, and so does the same to them in any form. */
export function onlyMoves(value: Value): boolean {
  return isPlace(value) || value.info.effect === 'jump' || MOVES.includes(value.op);
}

export const isBitCast = (value: Value): boolean => value.op === 'intrinsic' && value.data.operation === 'bitCast';

function computesWithHalves(value: Value): boolean {
  if (!isHalf(value.type) && !value.args.some(({ type }) => isHalf(type))) return false;
  return !onlyMoves(value) && value.op !== 'convert' && !isBitCast(value);
}

function exchangesHalves({ mode, type }: NirVariable): boolean {
  return (mode === 'in' || mode === 'out' || mode === 'spec-constant') && holds(type, isHalf);
}

export function needsHalves({ globals, functions, exports = [] }: NirShader): boolean {
  return (
    globals.some(exchangesHalves) ||
    exports.some(({ function: fn }) =>
      [{ type: fn.returnType }, ...fn.params].some(({ type }) => holds(type, isHalf)),
    ) ||
    functions.some((fn) => someInstruction(fn.body, computesWithHalves))
  );
}

export function requireHalves({ directives, context }: Module): void {
  directives.add(ENABLE_HALVES);
  requireFeature(context.layout, 'shader-f16');
}

export const hasHalves = ({ directives }: Module): boolean => directives.has(ENABLE_HALVES);

/** WGSL takes derivatives only of `f32`, and the tests for NaN and infinity look at the bits of one. */
export const widenOperands: Rewrite = (value, b) => {
  const { op, info, args } = value;
  if (!(info.derivative || op === 'isnan' || op === 'isinf') || !isHalf(args[0].type)) return undefined;
  const wide = b.convert(args[0], 'float');
  const result = b.copy(value, [wide]);
  if (info.derivative) result.type = wide.type;
  return b.convert(result, numericTypeOf(value).scalar);
};
