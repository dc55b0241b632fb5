import { link } from '@tepui/linker';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { emitGlsl } from '../glsl/emit';
import { emitSpirv } from '../spirv/emit-spirv';
import { succeeded } from '../testing/program';
import { emitWgsl } from '../wgsl/emit-wgsl';

function libraryOf(source, exports = true, options = {}) {
  const { shader } = succeeded(compile(source, { library: true, ...options }));
  return succeeded(link([shader], { exports })).program;
}

const wgsl = (source, options = {}) => succeeded(emitWgsl(libraryOf(source), options)).library;
const glsl = (source, options = {}) => succeeded(emitGlsl(libraryOf(source), options)).library;
const calls = ({ functions }) =>
  functions.map(
    ({ emittedName, parameters }) => `${emittedName}(${parameters.map((p) => `${p.source} ${p.name}`).join(', ')})`,
  );
const refusal = (source) => emitWgsl(libraryOf(`#version 450\n${source}`)).diagnostics.map(({ code }) => code);

const STATEFUL = `#version 300 es
struct Ray { vec3 origin; };
const float STEPS[3] = float[](1.0, 2.0, 1.0 / 0.0);
float seed = 1.0;
float next(int i) { seed = fract(seed * 1.7) + STEPS[i]; return seed * seed + sin(seed); }
Ray shoot(int i) { return Ray(vec3(next(i), next(i + 1), 0.0)); }`;

describe('a library in WGSL', () => {
  it('is plain functions, and only those that are needed', () => {
    const source = 'float unused() { return 1.0; } float half_of(float x) { return x * 0.5; }';
    const { stages, layout, library } = succeeded(emitWgsl(libraryOf(source, ['half_of'])));
    expect([stages, layout.entryPoints, layout.buffers]).toEqual([{}, {}, []]);
    expect(library).toEqual({
      code: 'fn half_of(x: f32) -> f32 {\n  return x * 0.5;\n}\n',
      directives: [],
      functions: [
        {
          name: 'half_of',
          signature: 'half_of(float)',
          emittedName: 'half_of',
          parameters: [{ name: 'x', type: 'float', emittedType: 'f32', direction: 'in', source: 'parameter' }],
          returnType: 'float',
          emittedReturnType: 'f32',
        },
      ],
    });
  });

  it("names overloads by their types, and keeps clear of WGSL's own names", () => {
    const source = 'float f(float x) { return x; } vec2 f(vec2 x) { return x; } float select(float x) { return x; }';
    expect(wgsl(source).functions.map(({ emittedName }) => emittedName)).toEqual(['f_float', 'f_vec2', 'select_1']);
  });

  it('takes pointers, textures and samplers', () => {
    const [{ parameters }] = wgsl(`#version 300 es
      void f(sampler2D a, sampler2D b, out vec4 c, inout int n) { c = texture(a, vec2(0)) + texelFetch(b, ivec2(n++), 0); }`).functions;
    expect(parameters.map(({ name, emittedType, direction, part }) => [name, emittedType, direction, part])).toEqual([
      ['a', 'texture_2d<f32>', 'in', 'texture'],
      ['a', 'sampler', 'in', 'sampler'],
      ['b', 'texture_2d<f32>', 'in', 'texture'],
      ['c', 'ptr<function, vec4f>', 'out', undefined],
      ['n', 'ptr<function, i32>', 'inout', undefined],
    ]);
  });

  it('is handed the globals that a function uses, whatever the optimiser finds', () => {
    const source = `uniform float time, idle; varying vec2 uv;
      float inner() { float unused = idle; return time; }
      void paint(float a) { gl_FragColor = vec4(uv, gl_FragCoord.x, a + inner()); }`;
    for (const optimize of [true, false])
      expect(calls(wgsl(source, { optimize }))).toEqual([
        'inner(uniform time, uniform idle)',
        'paint(parameter a, uniform time, uniform idle, input uv, output gl_FragColor, input gl_FragCoord)',
      ]);
  });

  it('binds what cannot be passed, and loose uniforms if it is asked to', () => {
    const source = `#version 450
      uniform float gain; uniform sampler2D maps[2]; buffer Data { float data[]; };
      float f(int i) { return gain * data[i] * textureLod(maps[1], vec2(0), 0.0).x; }`;
    const bound = (options) => {
      const { layout } = succeeded(emitWgsl(libraryOf(source), options));
      return [...layout.buffers, ...layout.textures].map(({ name }) => name);
    };
    expect(bound({})).toEqual(['Data', 'maps[0]', 'maps[1]']);
    expect(bound({ uniformParameters: false })).toEqual(['Uniforms', 'Data', 'maps[0]', 'maps[1]']);
  });

  it('puts its prefix on every name at module scope', () => {
    const names = [...wgsl(STATEFUL, { prefix: 'a_' }).code.matchAll(/^(?:fn|struct|const|var<\w+>) (\w+)/gm)];
    expect(names.length).toBeGreaterThan(6);
    expect(names.map(([, name]) => name).filter((name) => !name.startsWith('a_'))).toEqual([]);
  });

  it('allows derivatives in any control flow without a directive', () => {
    const { code, directives } = wgsl('#version 300 es\nfloat f(float x) { return x > 0.0 ? fwidth(x) : 0.0; }');
    expect([code.split('\n')[0], directives]).toEqual(['@diagnostic(off, derivative_uniformity)', []]);
  });

  it('can be of the vertex stage', () => {
    const program = libraryOf('attribute vec4 p; void place() { gl_Position = p; }', true, { stage: 'vertex' });
    const { library, diagnostics } = emitWgsl(program);
    expect([calls(library), diagnostics]).toEqual([['place(input p, output gl_Position)'], []]);
  });

  it('keeps its exports when constants are fixed', () => {
    const source = '#version 450\nlayout(constant_id = 0) const int N = 1; int f() { return N; }';
    const { library } = emitWgsl(libraryOf(source, true, { api: 'vulkan' }), { constants: { N: 7 } });
    expect(library.code).toBe('fn f() -> i32 {\n  return 7;\n}\n');
  });

  it.each([
    'float f(sampler2D maps[2]) { return texture(maps[0], vec2(0)).x; }',
    'void f(writeonly image2D image) { imageStore(image, ivec2(0), vec4(0)); }',
    'in float v; float f() { return interpolateAtCentroid(v); }',
    'float f(float a) { precise float b = a * a + a; return b; }',
  ])('refuses %s', (source) => expect(refusal(source)).toEqual(['unsupported-export']));

  it.each(['1x', 'a__b', 'gl_', 'a b', '_'])('refuses the prefix %s', (prefix) =>
    expect(emitWgsl(libraryOf('void f() {}'), { prefix }).diagnostics[0].code).toBe('invalid-option'),
  );
});

describe('a library in GLSL', () => {
  it("neither needs nor changes its host's default precisions", () => {
    const { code, directives } = glsl(
      'precision mediump float; float f(float x, highp int n) { return x * float(n); }',
    );
    expect(code).toBe('mediump float f(mediump float x, highp int n) {\n  return x * float(n);\n}\n');
    expect(directives).toEqual(['#version 100']);
  });

  it.each([{}, { minify: true }, { version: 330 }, { version: 330, minify: true }])(
    'can be joined to another: %o',
    (options) => {
      const [a, b] = ['a_', 'b_'].map((prefix) => glsl(STATEFUL, { prefix, ...options }));
      const main = 'out highp vec4 o; void main() { a_Ray r = a_shoot(0); o = vec4(r.origin, b_next(1)); }';
      succeeded(compile([...a.directives, a.code, b.code, main].join('\n'), { stage: 'fragment' }));
    },
  );

  it('declares an array of textures that has no size', () => {
    const source = `#version 450
      #extension GL_EXT_nonuniform_qualifier : enable
      layout(binding = 0) uniform sampler2D maps[]; vec4 f(int i) { return texture(maps[i], vec2(0)); }`;
    expect(calls(emitGlsl(libraryOf(source, true, { api: 'vulkan' })).library)).toEqual(['f(parameter i)']);
  });

  it('keeps its parameters when minified', () => {
    const source =
      'float f(float x, float idle) { return sin(x) * cos(x) + tan(x); } float g() { return f(1.0, 2.0); }';
    expect(glsl(source, { minify: true }).code).toMatch(/ f\(highp float \w,highp float \w\)/);
  });

  it('leaves built-in variables as they are, but for an output that a new version lacks', () => {
    const source = 'uniform float time; void paint() { gl_FragColor = gl_FragCoord * time; }';
    expect(calls(glsl(source))).toEqual(['paint(uniform time)']);
    expect(calls(glsl(source, { version: 300 }))).toEqual(['paint(uniform time, output gl_FragColor)']);
    expect(glsl(source, { uniformParameters: false }).code).toContain('uniform highp float time;');
  });
});

it('has no libraries in SPIR-V', () =>
  expect(emitSpirv(libraryOf('void f() {}')).diagnostics[0].code).toBe('unsupported-export'));
