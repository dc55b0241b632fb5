/** Which operations and constants 16 bits can stand for. */

import { isNumeric, normalizeScalar, type Precision, type Type } from '@tepui/glsl-ir';
import { type NirShader, type Opcode, someInstruction, type Value } from '@tepui/nir';

/**
 * Both targets have these for halves. Left out are derivatives, which neither has, and the functions that square or
 * exponentiate on the way to a result in range, such as `length`, `normalize`, `inverse` and `tanh`.
 */
// biome-ignore format: a family to a line
const ARITHMETIC: readonly Opcode[] = [
  'add', 'sub', 'mul', 'div', 'neg', 'product', 'fma', 'dot', 'cross', 'reflect', 'faceforward',
  'radians', 'degrees', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan',
  'pow', 'exp', 'log', 'exp2', 'log2', 'sqrt', 'inversesqrt',
  'abs', 'sign', 'floor', 'trunc', 'round', 'roundEven', 'ceil', 'fract', 'mod',
  'min', 'max', 'clamp', 'mix', 'step', 'smoothstep',
];

/** These give a small result, however large or small their operands are. */
const BOUNDED: readonly Opcode[] = ['sin', 'cos', 'atan', 'tanh', 'fract', 'sign', 'step', 'smoothstep', 'normalize'];

/** GLSL ES promises `mediump` only magnitudes within these. A device may flush a smaller half to zero. */
const [SMALLEST, LARGEST] = [2 ** -14, 2 ** 14];

export const isSingle = (type: Type): boolean => isNumeric(type) && type.scalar === 'float';

export const isReduced = (precision: Precision): boolean => precision === 'mediump' || precision === 'lowp';

/** What feeds something `precise` or `invariant` must not depend on the code around it, so it keeps 32 bits. */
export function isReducedArithmetic({ op, type, precision, exact }: Value): boolean {
  return isReduced(precision) && isSingle(type) && !exact && ARITHMETIC.includes(op);
}

export function hasReducedArithmetic({ functions }: NirShader): boolean {
  return functions.some(({ body }) => someInstruction(body, isReducedArithmetic));
}

function someMagnitude(value: Value, test: (magnitude: number) => boolean): boolean {
  return value.op === 'const' && value.data.some((scalar) => test(Math.abs(Number(scalar))));
}

export const isTooLarge = (value: Value): boolean => someMagnitude(value, (x) => !(x <= LARGEST));

export const isTooSmall = (value: Value): boolean => someMagnitude(value, (x) => x > 0 && x < SMALLEST);

export function isExactHalf(value: Value): boolean {
  return value.op === 'const' && value.data.every((scalar) => normalizeScalar('float16_t', scalar) === scalar);
}

export function isBounded({ op, args }: Value): boolean {
  if (op !== 'clamp') return BOUNDED.includes(op);
  return args.slice(1).every((limit) => limit.op === 'const' && !isTooLarge(limit) && !isTooSmall(limit));
}
