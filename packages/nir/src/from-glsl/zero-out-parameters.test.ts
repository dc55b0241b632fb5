import { describe, expect, it } from 'vitest';
import { programOf } from '../testing/from-source';

/** Whether `f` opens with a store that is not in the source. */
function isZeroed(parameter: string, body: string, version = '300 es'): boolean {
  const fragment = `#version ${version}
    precision highp float; uniform int n; out float o; struct S { float x; vec2 v; };
    void fill(out float a) { a = 1.0; } void grow(inout float a) { a++; }
    void f(out ${parameter}) { o = 1.0; ${body} }
    void main() { ${parameter}; f(a); }`;
  const fn = programOf({ fragment }).shaders[0].functions.find(({ name }) => name === 'f');
  return fn.body[0].args[0] === fn.params[0];
}

describe('an out parameter in ES', () => {
  it.each([
    ['float a', ''],
    ['float a', 'a += 1.0;'],
    ['float a', 'if (n > 0) a = 1.0;'],
    ['float a', 'if (n > 0) return; a = 1.0;'],
    ['float a', 'for (int i = 0; i < n; i++) a = 1.0;'],
    ['float a', 'for (int i = 0; i < n; i++) o += a; a = 1.0;'],
    ['float a', 'grow(a);'],
    ['vec3 a', 'a.xy = vec2(1);'],
    ['vec2 a', 'a[n] = 1.0;'],
    ['S a', 'a.x = 1.0; a.v.x = 1.0;'],
    ['S a', 'a.x = a.v.x; a.v = vec2(1);'],
    ['float a[40]', Array.from({ length: 39 }, (_, i) => `a[${i}] = 1.0;`).join('')],
  ])('starts at zero where that can be seen: %s, %s', (parameter, body) =>
    expect(isZeroed(parameter, body)).toBe(true),
  );

  it.each([
    ['float a', 'a = 1.0; a += o;'],
    ['float a', 'if (n > 0) { a = 1.0; return; } else if (n < 0) discard; else a = 2.0;'],
    ['float a', 'for (int i = 0; i < n; i++) o++; fill(a);'],
    ['vec3 a', 'a.zx = vec2(1); a.y = 2.0;'],
    ['S a', 'a.v = vec2(1); a.x = a.v.y;'],
  ])('is left alone where it is written first: %s, %s', (parameter, body) =>
    expect(isZeroed(parameter, body)).toBe(false),
  );
});

it("an out parameter in desktop GLSL is left alone, as that platform's drivers leave it", () =>
  expect(isZeroed('float a', 'a += 1.0;', '330')).toBe(false));
