/** Operators and built-in functions that a target lacks, or defines in another way. */
import { afterAll, describe, test } from 'vitest';
import { closeDrivers } from '../index';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

/** `s` runs through both signs and `n` from -3 to 4; `zero` and `one` are unknown to the compiler. */
const INPUTS = `uniform float zero, one;
  #define s (uv * 8.0 - 4.0)
  #define n (ivec2(uv * 8.0) - 3)
  #define u uvec2(uv * 8.0)\n`;

function check(expressions, code = '', scene = {}) {
  return expectSameValues(expressions, { code: INPUTS + code, job: { uniforms: { one: 1 } }, ...scene });
}

test('mod floors, and rounding goes the way GLSL says', () =>
  check(
    [
      'mod(s, 1.7), mod(s, vec2(-1.7, 2.5))',
      'mod(-7.5, 2.0), mod(7.5, -2.0), mod(s.x, one + 1.0), fract(-0.25)',
      'roundEven(vec2(n) + 0.5), trunc(s)',
      'ivec2(s), ivec2(-s)',
      'n / 2, abs(n) % 3',
      'sign(n), sign(s * vec2(1, zero))',
      'parts(s)',
    ],
    'vec4 parts(vec2 x) { vec2 whole; vec2 rest = modf(x, whole); return vec4(whole, rest); }',
  ));

test('a scalar stands for a vector', () =>
  check([
    'min(s, 0.5), max(n, 1)',
    'clamp(s, -one, 0.5), clamp(u, 2u, 5u)',
    'step(0.5, s), smoothstep(-2.0, 2.0 * one, s)',
    'mix(s, uv, 0.25), mix(s, uv, lessThan(s, vec2(0)))',
    '2.0 / s, 3 - n',
    'n & 5, 6u ^ u',
    '40 % (n + 4), n | n.x',
    'n << 2u, n >> ivec2(u & 1u)',
    '(u << n.x + 3) >> 2, -u + 9u',
  ]));

test('matrices take every operator and constructor', () =>
  check(
    [
      '-m()',
      'm() / 2.0 + 1.0',
      '6.0 / (m() + 9.0) - one',
      'm() / (transpose(m()) + 9.0)',
      '2.0 - m() * m()',
      'matrixCompMult(m(), outerProduct(uv, s))',
      'inverse(m() + mat2(9))',
      'inverse(mat3(m()) + mat3(9))[1], determinant(mat3(m()))',
      '9.0 * inverse(mat4(m()) + mat4(9.0) + outerProduct(uv.xyxy, vec4(1, 2, 3, 4)))[2]',
      'mat3x2(s.x)[1], mat2x3(mat4(s.y))[1].yz',
      's * mat3x2(s, uv, 1, 2), m() == m() * one',
      'stepped()',
      'mat2(ivec3(n, 3), true)',
    ],
    `mat2 m() { return mat2(s, uv); }
    vec4 stepped() { mat2 a = m(); mat2 b = a++; --b[1]; a *= b; a /= 2.0; vec2 v = uv; v *= a; a[int(uv.x * 2.0)][1] = v.x; return vec4(a); }`,
  ));

test('structs and arrays are compared and chosen whole', () =>
  check(
    [
      'make(n.x) == make(n.y), make(n.x) != make(1), make(1).list == make(n.y).list, 2',
      '(n.x > 0 ? make(n.y) : make(7)).list[1], 0, 0',
      'bvec2(n) == bvec2(true, false), n != ivec2(0, -2), equal(bvec2(n), bvec2(true))',
    ],
    `struct S { bool on; vec2 list[2]; mat2 m; };
    S make(int k) { return S(k > 0, vec2[](vec2(1), vec2(k, 2)), mat2(k)); }`,
  ));

test('operators keep their grouping', () =>
  check([
    'n.x > 0 || n.y > 0 && n.x < -1, (n.x > 0 || n.y > 0) && n.x < -1, n.x > 0 ^^ n.y > 0 && n.x > 2, !(n.x > 0) == (n.y > 0)',
    'n | 1 & n.yx ^ 6, (n | 1) & (n.yx ^ 6)',
    'n + 1 << 2, n + (n.yx + 3 << 2)',
    's - (uv - s.yx), s / (uv * (s.yx + 9.0))',
    '- -s, -(-n) - -1',
    'n.x < n.y == n.y > 0, (n.x < 1 ? n.y > 0 : n.y < 0) ? 2 : 3, ~-n',
    'n * (n.yx / 2), (n + 3) * ((n.yx + 3) % 3)',
  ]));

test('isnan and isinf see what arithmetic and bits make', () =>
  check(
    [
      'isnan(vec2(nan, 1)), isinf(vec2(one / zero, nan))',
      'isinf(-one / zero), isnan(one / zero), isinf(3e38 * one), 0',
      'isnan(uintBitsToFloat(0x7fc00000u)), isinf(intBitsToFloat(0x7f800000)), uv',
    ],
    'uniform uint bits;\n#define nan uintBitsToFloat(bits)\n',
    { job: { uniforms: { one: 1, bits: 0x7fc00000 } } },
  ));

test('packing and bit functions', () =>
  check(
    [
      'unpackHalf2x16(packHalf2x16(s)), unpackSnorm2x16(packSnorm2x16(s))',
      'unpackUnorm4x8(packSnorm4x8(vec4(s / 4.0, 2, -2)))',
      'findMSB(n), findLSB(u - 1u)',
      'bitCount(n), bitfieldReverse(u) >> 28',
      'bitfieldExtract(n, 1, 3), bitfieldInsert(u, uvec2(2), int(u.x) / 2, 2)',
      'bitfieldExtract(n, 0, 32), bitfieldExtract(u, 32, 0)',
      'carried()',
      'extended()',
      'split(), ldexp(s, n)',
    ],
    `vec4 carried() { uvec2 c, b; uaddCarry(0xfffffffcu + u * 0u, u, c); uvec2 d = usubBorrow(u, uvec2(4), b); return vec4(c + 2u * b, d & 15u); }
    vec4 extended() { ivec2 hi, lo; uvec2 uhi, ulo; imulExtended(n, ivec2(0x60000001), hi, lo); umulExtended(u, uvec2(0xf0000001u), uhi, ulo); return vec4(hi * 16 + (lo & 15), uhi * 16u + (ulo >> 28)); }
    vec2 split() { ivec2 e; vec2 f = frexp(s, e); return f + vec2(e) * 2.0; }`,
    { version: '450' },
  ));

describe('constants that WGSL refuses', () => {
  test('may stand in code that never runs', () =>
    check(
      [
        ...[
          '1.0 / 0.0',
          'sqrt(-1.0)',
          'normalize(vec2(0)).x',
          '3e38 * 10.0',
          'log(0.0)',
          'pow(-2.0, 0.5)',
          'asin(2.0)',
          'exp(200.0)',
          'inversesqrt(0.0)',
          'atanh(1.0)',
          'mod(s.x, 0.0)',
          'inverse(mat2(0))[0].x',
          'uintBitsToFloat(0x7fc00000u)',
          'packHalf2x16(vec2(1e9))',
          'int(1e20)',
          'uint(-1.0)',
        ].map((text) => `zero > 0.0 ? float(${text}) : s.x`),
        'divided(0), divided(2), shifted(32), shifted(1)',
        'element(5), element(-1), element(1), component(4)',
        'clamped(1.0, 0.0), clamped(0.0, 1.0), edge(0.5, 0.5), edge(0.0, 1.0)',
        'unrolled()',
      ],
      `int divided(int by) { return zero > 0.0 || by != 0 ? n.x / by + abs(n.y) % by : 9; }
      int shifted(int by) { return zero > 0.0 || by < 32 ? n.x << by : 9; }
      float element(int i) { float list[3] = float[](s.x, s.y, one); if (zero > 0.0 || i == 1) return list[i]; return 9.0; }
      float component(int i) { return zero > 0.0 ? s[i] + mat2(s, s)[i].x : 9.0; }
      float clamped(float low, float high) { return zero > 0.0 || low < high ? clamp(s.x, low, high) : 9.0; }
      float edge(float low, float high) { return zero > 0.0 || low < high ? smoothstep(low, high, uv.x) : 9.0; }
      float unrolled() { float sum = 0.0; for (int i = 0; i < 3; i++) if (float(i) > zero) sum += s[i - 1] / float(i) + float(6 / i); return sum; }`,
    ));

  test('wrap, and are worked out in 32 bits', () =>
    check([
      '(1 << 31) >> 28, -2147483648 / (n.x + 4 << 27), (2147483647 + 1) >> 30, (n.x + 0x7fffffff) >> 29',
      '(0u - 1u) >> 28, 4000000000u * 3u >> 26, uint(-1) / (u.x << 28), int(0xfffffff0u)',
      '0xffffffff, abs(-2147483648) >> 30, 65536 * 65537 >> 14, -(n.x - n.x - 2147483647 - 1) >> 30',
      [
        '16777216.0 + 1.0 - 16777216.0, float(16777217) - 16777210.0, 1e-30 * 1e-30 * 1e30 * 1e30, 0.1 + 0.2 == 0.3',
        '0, 6, 0, 1',
      ],
    ]));

  test('can be the bound of a search', () =>
    check(
      ['nearest(1.0 / 0.0), nearest(3.402823466e38), min(s.x, 1e39), max(s.y, -FAR)'],
      `const float FAR = 1e38 * 1e38;
      float nearest(float best) { for (int i = 0; i < 2; i++) best = min(best, s[i]); return best; }`,
    ));

  // GLSL leaves these undefined, but every driver gives the formula's result and shaders count on it.
  test('reversed smoothstep falls, and reversed clamp gives its upper bound', () =>
    check([
      'smoothstep(1.0, 0.0, uv), smoothstep(vec2(0.8, 0.1), vec2(0.2, 0.9), uv)',
      'smoothstep(one, zero, uv), smoothstep(0.9, 0.1, 0.3), 0',
      ['clamp(s, 2.0, 1.0), uv', '1, 1, uv'],
    ]));
});

// GLSL leaves the sign open, so the test is that folding and each target agree.
test('the remainder of a negative integer is the same when folded', () =>
  check([['(-7 % 3) - (-7 * int(one)) % 3, (7 % -3) - 7 % (-3 * int(one)), uv', '0, 0, uv']], '', {
    targets: ['wgsl', 'spirv'],
  }));

test('geometric and angle functions, on scalars too', () =>
  check([
    'atan(s.y, s.x), atan(s.x), atan(s, -uv)',
    'length(s.x), distance(s.x, 1.0), dot(s.x, s.y), normalize(s.x)',
    'reflect(s.x, 1.0), faceforward(2.0, s.x, s.y), refract(uv.x, 1.0, 0.5), refract(0.1, -1.0, 3.0 * one)',
    'refract(normalize(s), vec2(0, 1), 1.3), faceforward(uv, s, s.yx - 1.0)',
    'degrees(uv) / 50.0, radians(s * 40.0)',
    'asinh(s), acosh(uv + 1.0)',
    'tanh(s * 3.0), pow(uv * vec2(1, zero), vec2(2.2))',
  ]));
