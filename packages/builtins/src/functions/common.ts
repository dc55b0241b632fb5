import { numericTypeOf } from '@tepui/glsl-ir';
import { always, since } from '@tepui/glsl-parser';
import { GPU_SHADER_4, GPU_SHADER_4_OR_130, GPU_SHADER_5, SINCE_130 } from '@tepui/glsl-parser/conditions';
import { type Body, type Family, gen, genReal, genSized, like, out, S, T, type Table, withSized } from '../row';
import { compare, fromParts } from './componentwise';

const roundEven: Body = (b, x) => {
  const below = b.let('below', b.call('floor', x));
  const excess = b.let('excess', b.sub(x, below, 0.5));
  // Goes up if past the middle, or just on it from an odd number.
  return b.add(below, b.mul(b.call('step', 0, excess), b.call('max', b.call('sign', excess), b.call('mod', below, 2))));
};

const mod: Body = (b, x, y) => b.sub(x, b.mul(y, b.call('floor', b.div(x, y))));

const modf: Body = (b, x, whole) => {
  b.assign(whole, b.call('trunc', x));
  return b.sub(x, whole);
};

const clamp: Body = (b, x, low, high) => b.call('min', b.call('max', x, low), high);

const mix: Body = (b, x, y, a) => b.add(b.mul(x, b.sub(1, a)), b.mul(y, a));

const select: Body = (b, x, y, a) =>
  fromParts(b, numericTypeOf(x), (i) => b.conditional(b.at(a, i), b.at(y, i), b.at(x, i)));

const step: Body = (b, edge, x) => b.sub(1, b.construct(x.type, compare(b, '<', x, b.construct(x.type, edge))));

const smoothstep: Body = (b, from, to, x) => {
  const t = b.let('t', b.call('clamp', b.div(b.sub(x, from), b.sub(to, from)), 0, 1));
  return b.mul(t, t, b.sub(3, b.mul(2, t)));
};

/** The integer forms came with GLSL 1.30, but Mesa has them in every desktop version, and shaders count on it. */
const integers = since(110, 300);

function ordered(sizes?: number[]): Family[] {
  return [
    ...genReal(always, sizes),
    withSized(gen('int', integers, sizes), ['sint', 'uint']),
    gen('uint', GPU_SHADER_4_OR_130, sizes),
  ];
}

/** GLSL 4.60 §8.3, but for the functions that look at a float's bits. */
export function defineCommon({ define }: Table): void {
  const reals = genReal();
  const realVectors = genReal(always, [2, 3, 4]);
  const reals130 = genReal(SINCE_130);
  define('abs sign', T, [T], [...reals, withSized(gen('int', integers), ['sint'])]);
  define('floor ceil', T, [T], reals);
  define('trunc', T, [T], reals130, (b, x) => b.mul(b.call('sign', x), b.call('floor', b.call('abs', x))));
  define('truncate', T, [T], [gen('float', GPU_SHADER_4)], { operation: 'trunc' });
  define('round', T, [T], genReal(GPU_SHADER_4_OR_130), roundEven);
  define('roundEven', T, [T], reals130, roundEven);
  define('fract', T, [T], reals, (b, x) => b.sub(x, b.call('floor', x)));
  define('mod', T, [T, T], reals, mod);
  define('mod', T, [T, S], realVectors, mod);
  define('modf', T, [T, out('i', T)], reals130, modf);
  define('min max', T, [T, T], ordered());
  define('min max', T, [T, S], ordered([2, 3, 4]));
  define('clamp', T, [T, T, T], ordered(), clamp);
  define('clamp', T, [T, S, S], ordered([2, 3, 4]), clamp);
  define('mix', T, [T, T, T], reals, mix);
  define('mix', T, [T, T, S], realVectors, mix);
  const integerMix = since(450, 310, 'GL_EXT_shader_integer_mix', 'GL_ARB_ES3_1_compatibility');
  const others = (['int', 'uint', 'bool'] as const).map((scalar) => gen(scalar, integerMix));
  define('mix', T, [T, T, like('bool')], [...reals130, ...others, ...genSized(['sint', 'uint'])], select);
  define('step', T, [T, T], reals, step);
  define('step', T, [S, T], realVectors, step);
  define('smoothstep', T, [T, T, T], reals, smoothstep);
  define('smoothstep', T, [S, S, T], realVectors, smoothstep);
  define('fma', T, [T, T, T], genReal(GPU_SHADER_5), (b, x, y, z) => b.add(b.mul(x, y), z));
}
