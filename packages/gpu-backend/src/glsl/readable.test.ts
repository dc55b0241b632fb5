import { describe, expect, test } from 'vitest';
import { codeOf, readable } from './testing/emit';

describe("the author's code", () => {
  test('comes back as a loop', () =>
    expect(
      readable('float sum = 0.0; for (int i = 0; i < n; i++) { if (i == 2) continue; sum += v[i]; } o = vec4(sum);'),
    ).toBe('float sum = 0.0; for (highp int i = 0; i < n; i++) { if (i == 2) continue; sum += v[i]; } o = vec4(sum);'));
  test('comes back as assignments', () =>
    expect(readable('vec4 color = v * a; color *= b; color.rgb += c; o = color;')).toBe(
      'vec4 color = v * a; color *= b; color.rgb += c; o = color;',
    ));
  test('comes back as else if', () =>
    expect(readable('if (a > 0.0) o = v; else if (b > 0.0) o.x = c; else o.y = c;')).toBe(
      'if (a > 0.0) { o = v; } else if (b > 0.0) { o.r = c; } else { o.g = c; }',
    ));
  test('comes back as && and ?:', () =>
    expect(readable('o = sin(a) > 0.0 && cos(b) > 0.0 || tan(c) > 0.0 ? normalize(v) : -v;')).toBe(
      'o = (sin(a) > 0.0 && cos(b) > 0.0) || tan(c) > 0.0 ? normalize(v) : -v;',
    ));
  test('comes back as a switch', () =>
    expect(readable('switch (n) { case 0: case 1: o = v; break; case 2: discard; default: o.x = a; }')).toBe(
      'switch (n) { case 0: case 1: o = v; break; case 2: discard; default: o.r = a; break; }',
    ));
  test('comes back as while', () =>
    expect(readable('float x = a; while (x < b) { x *= 2.0; if (x == c) break; } o = vec4(x);')).toBe(
      'float x = a; while (x < b) { x *= 2.0; if (x == c) break; } o = vec4(x);',
    ));
  test('comes back as do', () =>
    expect(readable('float x = a; do { x *= 2.0; } while (x < b); o = vec4(x);')).toBe(
      'float x = a; do { x *= 2.0; } while (x < b); o = vec4(x);',
    ));
  test('keeps a variable that is used in parts', () =>
    expect(readable('vec2 p = vec2(a * b, b * c); o = vec4(p, p.x * p.y, 0);')).toBe(
      'vec2 p = vec2(a * b, b * c); o = vec4(p, p.x * p.y, 0.0);',
    ));
  test('keeps the precision of a variable', () =>
    expect(readable('lowp float x = fract(a); o = vec4(x);')).toBe('lowp float x = fract(a); o = vec4(x);'));
  test('keeps the names of constants', () =>
    expect(readable('o = v * PI;', 'const float PI = 3.14159;')).toBe('o = v * PI;'));
  test('keeps a name that a built-in has, if that is not called', () =>
    expect(readable('float distance = a * b; float step = step(a, c); o = vec4(distance, step, 0, 0);')).toBe(
      'float distance = a * b; float step_1 = step(a, c); o = vec4(distance, step_1, 0.0, 0.0);',
    ));
  test('is left as it is without the optimiser', () =>
    expect(readable('float x = 1.0; x += a; o = vec4(x * 1.0);', '', { optimize: false })).toBe(
      'float x = 1.0; x += a; o = vec4(x * 1.0);',
    ));
});

describe('whole shaders', () => {
  test('have a paragraph for each part', () =>
    expect(
      codeOf({
        fragment:
          '#version 330\nstruct Light { vec3 color; }; uniform Light light; flat in int k; out vec3 result; vec3 lit(float x) { return light.color * x; } void main() { result = lit(float(k)); }',
      })[0],
    ).toMatchInlineSnapshot(`
    "#version 330

    struct Light {
      vec3 color;
    };

    uniform Light light;

    flat in int k;

    out vec3 result;

    vec3 lit(float x) {
      return light.color * x;
    }

    void main() {
      result = lit(float(k));
    }
    "
  `));
  test('keep the layout of a geometry stage', () =>
    expect(
      codeOf(
        {
          geometry:
            '#version 410\nlayout(triangles, invocations = 2) in; layout(points, max_vertices = 1) out; layout(location = 3) in vec4 p[]; void main() { gl_Position = p[1]; EmitVertex(); }',
        },
        { minify: true },
      )[0],
    ).toMatchInlineSnapshot(`
    "#version 410
    layout(triangles,invocations=2)in;layout(points,max_vertices=1)out;layout(location=3)in vec4 p[];void main(){gl_Position=p[1];EmitVertex();}"
  `));
  test('keep what Vulkan needs', () =>
    expect(
      codeOf(
        {
          api: 'vulkan',
          compute:
            '#version 450\nlayout(local_size_x = 8) in; layout(constant_id = 1) const int N = 4; layout(set = 1, binding = 2) buffer B { uint n; float data[]; }; shared float part[N]; void main() { part[0] = data[atomicAdd(n, 1u)]; barrier(); data[0] = part[N - 1]; }',
        },
        { minify: true },
      )[0],
    ).toMatchInlineSnapshot(`
    "#version 450
    layout(local_size_x=8)in;layout(constant_id=1)const int M=4;layout(std430,set=1,binding=2)buffer B{uint n;float data[];};shared float C[M];void main(){float e=data[atomicAdd(n,1u)];C[0]=e;barrier();data[0]=C[M-1];}"
  `));
});

test('an index that chooses a descriptor stays non-uniform', () => {
  const source = `#version 450
    #extension GL_EXT_nonuniform_qualifier : require
    layout(binding = 0) uniform sampler2D maps[]; layout(location = 0) flat in int id; layout(location = 0) out vec4 o;
    void main() { o = texture(maps[nonuniformEXT(id)], vec2(0)); }`;
  expect(codeOf({ api: 'vulkan', fragment: source })[0]).toContain('maps[nonuniformEXT(id)]');
});

describe("a varying's struct", () => {
  const sources = (name) => ({
    api: 'gl',
    linking: { separable: true },
    vertex: `#version 150\nout struct ${name} { float x; } v; void main() { v.x = 1.0; }`,
    fragment: `#version 150\nin struct ${name} { float x; } v; out vec4 o; void main() { o = vec4(v.x); }`,
  });
  const namesIn = (codes) => codes.map((code) => code.match(/struct (\w+)/)[1]);

  test('keeps its name for other programs', () => expect(namesIn(codeOf(sources('Data')))).toEqual(['Data', 'Data']));
  test('gets one name in both stages if it has none', () =>
    expect(namesIn(codeOf(sources('')))).toEqual(['Struct_x', 'Struct_x']));
  test('gets another name if the new version reserves it', () =>
    expect(namesIn(codeOf(sources('sample'), { version: '400' }))).toEqual(['Struct_sample', 'Struct_sample']));
});
