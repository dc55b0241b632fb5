/** A NaN or an infinity does on every target what it does in the browser. */
import { afterAll, test } from 'vitest';
import { closeDrivers } from '../index';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

const code = `
  uniform float zero, one;
  #define NAN (zero / zero)
  #define INF (one / zero)
  struct S { float a; vec2 b; };
  float kind(float x) { return isnan(x) ? 1. : isinf(x) ? 2.5 + .5 * sign(x) : x > .5 ? 4. : 5.; }
  float told(bool b) { return b ? 1. : 2.; }
  float selfVector() { vec2 v = vec2(NAN, 1); return told(v != v) + 3. * told(v == v); }
  float selfMatrix() { mat2 m = mat2(1, 2, 3, NAN); return told(m != m) + 3. * told(m == m); }
  float selfStruct() { S s = S(one, vec2(1, NAN)); return told(s != s) + 3. * told(s == s); }
  float otherwise(float x) { if (x == 1.) {} else return 1.; return 2.; }
  float rounds(float x) { float n = 1.; while (!(x == n) && !(x >= n) && n < 3.) n++; return n; }
  float times(float x, float y) { return x * y; }`;

// biome-ignore format: a kind to a line
const EXPRESSIONS = [
  'selfVector()', 'selfMatrix()', 'selfStruct()',
  'told(NAN != one)', 'told(vec2(NAN, 1) != vec2(one))', 'told(notEqual(vec2(NAN), vec2(one)).x)', 'told(bool(NAN))',
  'otherwise(NAN)', 'rounds(NAN)',
  'kind(times(INF, 0.))', 'kind(mix(one, INF, 0.))', 'kind((mat2(1.) * vec2(one, INF)).x)', 'kind(1. / -(one - one * one))',
];

// biome-ignore format: a kind to a line
const EXTREMES = [
  'kind(min(1., max(0., NAN)))', 'kind(max(0., min(1., NAN)))', 'kind(min(max(NAN, 0.), 1.))',
  'kind(max(vec2(0), vec2(NAN, one)).x)', 'kind(max(NAN, one)) + 8. * kind(max(one, NAN))',
];

const scene = { api: 'webgl2', code, job: { uniforms: { zero: 0, one: 1 } } };

test('the optimiser and the writers keep what NaN and infinities do', () => expectSameValues(EXPRESSIONS, scene));

test('min and max keep the order of their operands, which decides what SwiftShader does with a NaN', () =>
  expectSameValues(EXTREMES, { ...scene, targets: ['spirv', 'glsl'] }));
