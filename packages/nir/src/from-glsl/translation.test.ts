import { link } from '@tepui/linker';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { forEachInstruction, mainOf } from '../ir/query';
import { expectResults, programOf } from '../testing/from-source';
import { interpret } from '../testing/interpret';
import { printShader } from '../text/print';
import { programToNir } from './program';

// Each case is also run through the optimiser, so these hold the passes to the same values.
describe('expressions', () => {
  it.each([
    ['operands from left to right', 'int i = n; o = float(i++ * 10 + i);', [1, 12]],
    ['a variable after the operand that assigns it', 'int i = n; o = float(i + (i = 4));', [8, 8]],
    ['a product before the operand that assigns', 'int i = n; o = float(i * 2 + (i = 4));', [4, 6]],
    ['the target before the value', 'float a[3]; int i = n; a[i] = float(++i); o = a[n];', [1, 2]],
    [
      '&& and || only as far as needed',
      'int i = 0; bool b = n > 0 && ++i > 0; b = b || (i += 10) > 0; o = float(i);',
      [10, 1],
    ],
    ['one arm of ?:', 'int i = 1; o = n > 0 ? float(i += 2) : float(i -= 5); o += float(i);', [-8, 6]],
    [
      'a swizzle of a swizzle as a target',
      'vec4 v = vec4(1, 2, 3, 4); v.wzy.xy = vec2(n, 7); o = dot(v, vec4(1, 10, 100, 1000));',
      [721, 1721],
    ],
    ['a dynamic index into a swizzle', 'vec3 v = vec3(0); v.zx[n] = 5.0; o = v.x + 10.0 * v.z;', [50, 5]],
    ['a dynamic index into a value', 'o = (vec2(3, 4) * float(n + 1))[n] + float[](10., 20.)[n];', [13, 28]],
    [
      'a matrix from mixed arguments',
      'mat2 m = mat2(ivec3(1, 2, n), true); o = m[1].x + 10.0 * m[0].y + 100.0 * m[1].y;',
      [120, 121],
    ],
    [
      'a matrix from a smaller one',
      'mat3 m = mat3(mat2(float(n + 2))); o = m[1][1] + 10.0 * m[2][2] + m[2][0];',
      [12, 13],
    ],
    [
      'products in their order',
      'mat2 m = mat2(1, 2, 3, n); vec2 v = vec2(1, 10); v *= m; o = v.y + (m * vec2(0, 100)).x;',
      [303, 313],
    ],
    ['equality of structs', 'struct S { int a; vec2 b[2]; }; S s, t; t.b[1].y = float(n); o = float(s == t);', [1, 0]],
  ])('evaluate %s', (_, code, expected) => expectResults(code, expected));
});

describe('calls', () => {
  it.each([
    [
      'copy in and out, so arguments do not alias',
      'void f(inout float a, inout float b) { a += 1.0; b += 10.0; } void main() { float x = float(n); f(x, x); o = x; }',
      [10, 11],
    ],
    [
      'copy in after a later argument assigns',
      'void f(inout int a, int b) { a += b; } void main() { int x = n; f(x, x = 10); o = float(x); }',
      [20, 20],
    ],
    [
      'leave a global alone until they return',
      'float g; float f(inout float a) { a = 5.0; return g; } void main() { g = float(n); o = f(g) + 10.0 * g; }',
      [50, 51],
    ],
    ['convert an out argument', 'void f(out int a) { a = n + 3; } void main() { f(o); }', [3, 4]],
    [
      'keep a written parameter private',
      'float f(float a) { a *= 2.0; return a; } void main() { float x = float(n); o = f(x) + x; }',
      [0, 3],
    ],
    [
      'return early from branches',
      'float f(int i) { if (i > 0) { if (i > 1) return 2.0; } else return 0.5; return 1.0; } void main() { o = f(n); }',
      [0.5, 1, 2],
    ],
    [
      'return early past code',
      'float f(int i) { float x = 1.0; if (i > 0) { x = 2.0; if (i > 1) return 9.0; } x *= 3.0; return x; } void main() { o = f(n); }',
      [3, 6, 9],
    ],
    [
      'return from a loop',
      'float f() { for (int i = 0; i < 3; i++) if (i == n) return float(i + 5); return 0.0; } void main() { o = f(); }',
      [5, 6, 7, 0],
    ],
    [
      'start their locals at zero each time',
      'float f(int i) { float a[2]; a[n] += float(i); return a[n]; } void main() { o = 0.0; for (int i = 1; i < 40; i++) o += f(i); }',
      [780, 780],
    ],
    ['run dynamic initializers in order', 'float a = float(n); float b = a + 1.0; void main() { o = b; }', [1, 2]],
  ])('%s', (_, code, expected) => expectResults(code, expected));

  it('through a subroutine uniform become a switch on its index', () => {
    const fragment =
      'subroutine float T(); subroutine uniform T pick; out float o; subroutine(T) float one() { return 1.0; } subroutine(T) float two() { return 2.0; } void main() { o = pick(); }';
    expect(printShader(programOf({ fragment }).shaders[0])).toMatch(
      /uniform \$pick: uint.*case 0 \{\n[^\n]*@one.*case 1 \{\n[^\n]*@two/s,
    );
  });
});

describe('control flow', () => {
  it.each([
    [
      'falls through cases',
      'o = 0.0; switch (n) { case 0: o += 1.0; case 1: o += 10.0; break; case 2: o += 100.0; }',
      [11, 10, 100, 0],
    ],
    [
      'falls through a default in the middle',
      'o = 0.0; switch (n) { case 0: o += 1.0; default: o += 10.0; case 2: o += 100.0; case 1: o += 1000.0; }',
      [1111, 1000, 1100, 1110],
    ],
    [
      'continues a loop from a switch',
      'o = 0.0; for (int i = 0; i < 3; i++) { switch (i - n) { case 0: continue; case 1: break; default: o += 10.0; } o += 1.0; }',
      [12, 12, 22],
    ],
    [
      'reaches the test of a do-while by continue',
      'int i = 0; o = 0.0; do { if (++i == 1) continue; o += 1.0; } while (i < n);',
      [0, 0, 1],
    ],
    ['runs a do-while once', 'o = 1.0; do { if (n == 1) break; o = 2.0; } while (false);', [2, 1]],
    [
      'lets the body see what the test assigns',
      'int i = 0; o = 0.0; while (i++ < n) o += float(i); o += float(10 * i);',
      [10, 21, 33],
    ],
    [
      'zeroes a loop local on each round',
      'o = 0.0; for (int i = 0; i < 2; i++) { float x; x += float(n); o += x; }',
      [0, 2],
    ],
    [
      'swaps values round a loop',
      'float a = 1.0, b = 2.0; for (int i = 0; i < n; i++) { float t = a; a = b; b = t; } o = a * 10.0 + b;',
      [12, 21, 12],
    ],
    [
      'carries a value assigned in an inner branch',
      'float last; o = 0.0; for (int i = 0; i < 30; i++) { o += last; if (i == n) last = 1.0; }',
      [29, 28],
    ],
  ])('%s', (_, code, expected) => expectResults(code, expected));
});

it('does not load a block or an array with no size that is only named', () => {
  const fragment = `buffer B { int n; float r[]; } b; out float o;
    void main() { b; b.r; for (b; false; b.r) {} o = (b, b.r)[0]; }`;
  const loaded = [];
  forEachInstruction(mainOf(programOf({ fragment }).shaders[0]).body, ({ op, type }) => {
    if (op === 'load') loaded.push(type.name);
  });
  expect(loaded).toEqual(['float']);
});

it.each([
  ['an operator', 'x + f()', 1],
  ['a built-in function', 'max(x, f())', 1],
  ['a constructor', 'vec2(x, f()).x', 1],
  ['a call', 'first(x, f())', 5],
])('Vulkan GLSL reads the operands of %s when glslang does', (_, expression, expected) => {
  const fragment = `#version 450
    layout(location = 0) out float o; float x = 1.0;
    float f() { x = 5.0; return 0.0; } float first(float a, float b) { return a; }
    void main() { o = ${expression}; }`;
  const { program } = link([compile(fragment, { stage: 'fragment', api: 'vulkan' }).shader], { separable: true });
  expect(interpret(programToNir(program).shaders[0], {}).outputs.o).toEqual([expected]);
});
