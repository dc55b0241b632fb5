import { isInteger, type Precision, withoutArrays } from '@tepui/glsl-ir';
import type { NirFunction, Value } from '@tepui/nir';
import { precisionKindOf } from './precision-kind';

/** By rank. */
export const PRECISIONS: readonly Precision[] = ['none', 'lowp', 'mediump', 'highp'];

export function rankOf(precision: Precision): number {
  return precision === 'highp' ? 3 : precision === 'none' ? 0 : precision === 'mediump' ? 2 : 1;
}

/** Whether it is made of floats or of integers. */
export function isNumber({ type }: Value): boolean {
  return !type.hasOpaque && precisionKindOf(type) !== '';
}

function rankToHoldScalar(scalar: number, isWhole: boolean): number {
  const size = Math.abs(scalar);
  if (isWhole) return size < 2 ** 8 ? 1 : size < 2 ** 10 ? 2 : 3;
  if (size <= 1 && Number.isInteger(size * 2 ** 8)) return 1;
  const inRange = size > 2 ** -14 && size < 2 ** 14;
  return inRange && Number.isInteger(size * 2 ** (9 - Math.floor(Math.log2(size)))) ? 2 : 3;
}

/** The lowest precision that holds a constant exactly on every device (GLSL ES 1.00, 4.5.2). */
export function rankToHold(constant: Value): number {
  if (constant.op !== 'const') return 0;
  const isWhole = isInteger(withoutArrays(constant.type));
  return constant.data.reduce<number>((rank, scalar) => Math.max(rank, rankToHoldScalar(Number(scalar), isWhole)), 0);
}

/** That of the variable, parameter, member or result that an operand is put in, if it is put in one. */
export function destinationPrecision(fn: NirFunction, user: Value, index: number): Precision | undefined {
  if (user.op === 'store') return user.args[0].precision;
  if (user.op === 'call') return user.data.params[index].precision;
  if (user.op === 'return') return fn.returnPrecision;
  return user.op === 'construct' && user.type.kind === 'struct' ? user.type.fields[index].precision : undefined;
}

/** Whether a lookup through a parameter has more precision than one through its argument, which no variable can restore. */
export function isSharperThan(parameter: Value, argument: Value): boolean {
  return parameter.type.hasOpaque && rankOf(parameter.precision) > rankOf(argument.precision);
}
