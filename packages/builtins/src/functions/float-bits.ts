import type { Expression, IrBuilder } from '@tepui/glsl-ir';
import { since } from '@tepui/glsl-parser';
import { BIT_FUNCTIONS, SINCE_130 } from '@tepui/glsl-parser/conditions';
import { DOUBLES } from '../predicates';
import { type Body, gen, genSized, like, out, T, type Table } from '../row';
import { compare } from './componentwise';

export const INFINITY_BITS = 0x7f800000;
const LARGEST_HALF = 65504;

/** A float's bits without its sign. */
export function magnitudeBits(b: IrBuilder, x: Expression): Expression {
  return b.binary('&', b.call('floatBitsToInt', x), 0x7fffffff);
}

/** Exact, unlike `exp2`, for an exponent from -126 to 127. */
export function powerOfTwo(b: IrBuilder, exponent: Expression): Expression {
  return b.call('intBitsToFloat', b.binary('<<', b.add(exponent, 127), 23));
}

const frexp: Body = (b, x, exponent) => {
  const nonzero = b.let('nonzero', b.convert('int', compare(b, '!=', x, 0)));
  b.assign(exponent, b.mul(b.sub(b.binary('>>', magnitudeBits(b, x), 23), 126), nonzero));
  const signAndFraction = b.binary('&', b.call('floatBitsToInt', x), 0x807fffff);
  return b.call('intBitsToFloat', b.binary('|', signAndFraction, b.mul(nonzero, 126 << 23)));
};

/** In two steps, since the whole power of two may be out of range when the result is not. */
const ldexp: Body = (b, x, exponent) => {
  const whole = b.let('whole', b.call('clamp', exponent, -252, 254));
  const first = b.let('first', b.binary('>>', whole, 1));
  return b.mul(x, powerOfTwo(b, first), powerOfTwo(b, b.sub(whole, first)));
};

/** The functions of GLSL 4.60 §8.3 that depend on how a float is stored. */
export function defineFloatBits({ define }: Table): void {
  const [bools, ints, uints] = [like('bool'), like('int'), like('uint')];
  const genDouble = [gen('double', DOUBLES)];
  // A driver may assume that no float is NaN or infinite, and so fold a comparison of floats away.
  define('isnan', bools, [T], [gen('float', SINCE_130)], (b, x) => compare(b, '>', magnitudeBits(b, x), INFINITY_BITS));
  define('isinf', bools, [T], [gen('float', SINCE_130)], (b, x) =>
    compare(b, '==', magnitudeBits(b, x), INFINITY_BITS),
  );
  const genHalf = genSized(['float']);
  define('isinf', bools, [T], genHalf, (b, x) => compare(b, '>', b.call('abs', x), LARGEST_HALF));
  define('isnan', bools, [T], [...genDouble, ...genHalf], (b, x) => compare(b, '!=', x, x));
  define('isinf', bools, [T], genDouble, (b, x) => compare(b, '>', b.call('abs', x), Number.MAX_VALUE));

  const precision = 'highp';
  const casts = [gen('float', since(330, 300, 'GL_ARB_shader_bit_encoding', 'GL_ARB_gpu_shader5'))];
  define('floatBitsToInt', ints, [T], casts, { precision });
  define('floatBitsToUint', uints, [T], casts, { precision });
  define('intBitsToFloat', T, [ints], casts, { precision });
  define('uintBitsToFloat', T, [uints], casts, { precision });

  const genFloat = [gen('float', BIT_FUNCTIONS)];
  define('frexp', T, [T, out('exponent', ints)], genFloat, { precision, body: frexp });
  define('frexp', T, [T, out('exponent', ints)], [...genDouble, ...genHalf]);
  define('ldexp', T, [T, ints], genFloat, { precision, body: ldexp });
  define('ldexp', T, [T, ints], [...genDouble, ...genHalf]);
}
