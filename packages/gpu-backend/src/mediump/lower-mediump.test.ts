import { describe, expect, it } from 'vitest';
import { emitSpirv } from '../spirv/emit-spirv';
import { programOf, succeeded } from '../testing/program';
import { emitWgsl } from '../wgsl/emit-wgsl';
import { bodyOf, codeOf } from '../wgsl/testing/emit';

const HALVES = { mediump: 'f16' } as const;
const HEADER = '#version 300 es\nprecision mediump float;\n';
const UNIFORMS = 'uniform float a, b; uniform highp float h; uniform int n; uniform vec4 v; uniform sampler2D map;';

const fragment = (body: string, globals = '') => ({
  fragment: `${HEADER}${UNIFORMS} out vec4 o; ${globals} void main() { ${body} }`,
});
const halved = (body: string, globals = '') => bodyOf(fragment(body, globals), HALVES);

describe("mediump: 'f16'", () => {
  it('converts each input once, and the result once', () =>
    expect(halved('o = v * a + v * v * 0.5;')).toMatchInlineSnapshot(`
      "let t = vec4h(v);
      return vec4f(t * f16(a) + t * t * 0.5h);"
    `));

  it('leaves what GLSL gives highp', () =>
    expect(halved('highp float x = a * b; o = vec4(x * x + h);')).toMatchInlineSnapshot(`
      "let x = f16(a) * f16(b);
      let t = f32(x);
      return vec4f(t * t + h);"
    `));

  it('carries halves round a loop, and through a function', () => {
    const source = fragment(
      'vec4 sum = v * a; for (int i = 0; i < n; i++) sum = f(sum) + f(sum * sum); o = sum;',
      'vec4 f(vec4 x) { return sin(x) * x + cos(x) * 0.25 - exp(x); }',
    );
    const code = codeOf(source, HALVES);
    expect(code).toContain('fn f(x: vec4h) -> vec4h');
    expect(code.match(/\b(?:vec4[fh]|f16|f32)\(/g)).toEqual(['vec4h(', 'f16(', 'vec4f(']);
  });

  it('converts a vector once for all its parts and branches', () => {
    const body = halved('vec4 c = texture(map, v.xy); if (n > 0) o = vec4(c.x * c.y); else o = c * c.w;');
    expect(body.match(/vec4h\((?:c\)|texture)|f16\(/g)).toHaveLength(1);
  });

  it('makes a half of an integer directly', () => expect(halved('o = v * float(n);')).toContain('f16(n)'));

  it('compares halves only where that is exact', () => {
    expect(halved('o = vec4(a * b < 0.5);')).toContain('f16(a) * f16(b) < 0.5h');
    expect(halved('o = vec4(a * b < 0.3);')).toContain('f32(f16(a) * f16(b)) < 0.3');
  });

  it.each([
    ['texture coordinates', 'o = texture(map, v.xy * a + b);'],
    ['the coordinates of a fetch', 'o = texelFetch(map, ivec2(v.xy * a), 0);'],
    ['the operand of a derivative', 'o = dFdx(v * a);'],
    ['what meets a large constant', 'o = fract(sin(v * a) * 43758.5);'],
    ['what comes of a small constant', 'o = v / max(a, 1e-6) * b;'],
    ['what comes of a table with one', 'const float T[2] = float[](1.0, 1e9); o = v * T[n] * a;'],
    ['what a loop tests', 'float x = 0.0; while (x < a) x += b; o = vec4(x);'],
    ['what a break tests', 'float x = 0.0; for (;;) { x += b; if (x > a) break; } o = vec4(x);'],
    ['functions that square their operand', 'o = normalize(v);'],
  ])('keeps 32 bits for %s', (_, body) => expect(halved(body)).not.toMatch(/f16|vec\dh/));

  it('goes back to halves once a value is in range again', () =>
    expect(halved('o = v * fract(a * 1e6);')).toMatch(/vec4h\(v\) \* f16\(fract\(a \* [\d.e+]+\)\)/));

  it('keeps 32 bits for the varyings that are texture coordinates, and for what is invariant', () => {
    const vertex = `${HEADER} in vec4 p; out vec2 uv; out vec4 tint; invariant gl_Position;
      void main() { uv = p.xy * p.z; tint = sin(p); gl_Position = cos(p); }`;
    const code = codeOf({ vertex, ...fragment('o = texture(map, uv) * tint;', 'in vec2 uv; in vec4 tint;') }, HALVES);
    for (const text of ['p.xy * p.z', 'sin(vec4h(p))', 'cos(p)']) expect(code).toContain(text);
  });

  describe.each([
    [emitWgsl, 'shader-f16'],
    [emitSpirv, 'shaderFloat16'],
  ])('in %o', (emit, feature) => {
    const layoutOf = (body: string, options) => succeeded(emit(programOf(fragment(body)), options)).layout;

    it.each([true, false])('changes only the needs in the layout, with optimize: %s', (optimize) => {
      const [plain, layout] = [{}, HALVES].map((options) =>
        layoutOf('vec4 unused = v * a; o = v;', { optimize, ...options }),
      );
      const { requiredApiVersion, requiredExtensions } = layout;
      expect(layout).toEqual({ ...plain, requiredApiVersion, requiredExtensions, requiredFeatures: [feature] });
    });

    it('asks for nothing if all arithmetic is highp', () =>
      expect(layoutOf('o = v * h;', HALVES).requiredFeatures).toEqual([]));
  });
});
