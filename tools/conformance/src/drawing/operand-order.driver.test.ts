/** Where GLSL leaves open when an operand is read, every target does what Chromium and Mesa both do. */
import { afterAll, test } from 'vitest';
import { closeDrivers } from '../index';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

const STATE = `
  struct S { float a, b; };
  float x, a[2]; vec3 v; S s; mat2 m; bool t; int i;
  float f() { x += 10.; v += 10.; a[0] += 10.; a[1] += 10.; s.a += 10.; m[0] += 10.; t = !t; return 0.; }
  float first(float p, float q) { return p; }
  float firstOf(float p[2], float q) { return p[0]; }
  float bump(inout float p, float q) { p += 100.; return p; }
  float next() { i++; return 0.; }`;

const START =
  'x = 1. + uv.x; v = x * vec3(1, 2, 3); a[0] = x; a[1] = v.y; s = S(x, x); m = mat2(x); t = x > 0.; i = 0;';

// biome-ignore format: a kind to a line
const AGREED = [
  'x + f()', 'x + (x + f())', 'l + (l = 5.)', 'l + l++', 'l++ + l', 'l + bump(l, 0.)', 'l + modf(l, l)',
  '(l = 3.) + (l = 5.)', '++l + ++l', 'abs(x) + f()', 'vec2(x).x + f()', '(t ? x : l) + f()',
  'v.x + f()', '(v.zyx.yx + f()).x', 'v.zyx[i] + f()', 'a[i++] + f()', 's.a + f()', 'm[i][i] + f()',
  '(next(), x) + f()', '(true ? x : l) + f()', 'x + (t ? f() : 0.)',
  'x > 5. + f()', 't == (f() > 1.)', 't && f() < 1.', 's != S(l + f(), l)', '(m * vec2(1. + f())).x',
  'x += f()', 'l += l++', 'v[i] += f()', 'a[int(f())] = x', 'a[int(f())]', 'v.yx[int(f())]',
  'vec2(x, f()).x', 'ivec2(x, f()).x', 'mat2(v, f())[0].x', 'S(x, f()).a', 'float[2](x, f())[i]',
  'first(x, f())', 'first(l, l++)', 'firstOf(a, f())', 'bump(x, f())', 'bump(l, l = 5.)',
  'max(x, f())', 'clamp(50., 0., x + f())', 'mix(x, 0., f() > 1.)', '(modf(x, a[int(f())]), a[0])',
];

/** Mesa puts off all arithmetic and indices too. */
const IN_CHROMIUM_ALONE = ['x * 2. + f()', '-x + f()', 'a[i] + next()', '(a[i] = 50. + next(), a[0])'];

test.each([
  ['webgl2', [...AGREED, ...IN_CHROMIUM_ALONE]],
  ['gles', AGREED],
])('operands beside an effect are read when %s reads them', (api, expressions) => {
  const functions = expressions.map((text, i) => `float case${i}() { ${START} float l = x; return float(${text}); }`);
  return expectSameValues(
    expressions.map((text, i) => `case${i}() /* ${text} */`),
    { api, code: `${STATE} ${functions.join('\n')}` },
  );
});
