import { describe, expect, test } from 'vitest';
import { instantiate } from './instantiate';
import { ShaderError } from './runtime/shader-error';
import { ES, library, libraryOf, programOf } from './testing/from-source';

const f32 = Math.fround;

describe.each([{}, { optimize: true }, { precision: 'mobile' }])('with %o', (options) => {
  const functions = (source) => library(source, options).functions;

  test('floats round after each operation, and doubles do not', () => {
    const { lost, kept, sum } = functions(`float lost(float big, float x) { return (big + x) - big; }
      double kept(double big, double x) { return (big + x) - big; }
      float sum(vec3 v) { return dot(v, vec3(1)); }`);
    expect([lost(2 ** 24, 1), kept(2 ** 24, 1), sum([2 ** 24, 1, 1]), lost(0, 0.1)]).toEqual([0, 1, 2 ** 24, f32(0.1)]);
  });

  test('integers wrap', () => {
    const { times, below, shifted, whole } = functions(`int times(int a, int b) { return a * b; }
      uint below(uint a) { return a - 1u; }
      ivec2 shifted(int a) { return ivec2(a >> 1, uint(a) >> 1); }
      int whole(float x) { return int(x); }`);
    expect([times(0x7fffffff, 0x7fffffff), below(0), shifted(-2)]).toEqual([1, 2 ** 32 - 1, [-1, 2 ** 31 - 1]]);
    expect([whole(-1.5), whole(1e20)]).toEqual([-1, 2 ** 31 - 1]);
  });

  test('out parameters come back beside the result, and arguments stay as they were', () => {
    const { split } = functions(
      'bool split(out float whole, inout vec2 v) { v.x = modf(v.x, whole); return v.y > 0.0; }',
    );
    const v = [2.5, 1];
    expect(split(v)).toEqual({ return: true, whole: 2, v: [0.5, 1] });
    expect(v).toEqual([2.5, 1]);
  });

  test('structs, arrays and matrices go in and out', () => {
    const { turn } = functions(`struct S { vec2 p[2]; bool on; };
      S turn(S s, mat2 m) { s.p[1] = m * s.p[0]; s.on = !s.on; return s; }`);
    const expected = {
      p: [
        [1, 2],
        [-2, 1],
      ],
      on: false,
    };
    expect(
      turn(
        {
          p: [
            [1, 2],
            [0, 0],
          ],
          on: true,
        },
        [0, 1, -1, 0],
      ),
    ).toEqual(expected);
    expect(
      turn({ p: new Float32Array([1, 2, 0, 0]), on: true }, [
        [0, 1],
        [-1, 0],
      ]),
    ).toEqual(expected);
  });

  test('long arrays are values too', () => {
    const { swapped } =
      functions(`float[100] filled(float x) { float a[100]; for (int i = 0; i < 100; i++) a[i] = x + i; return a; }
      vec3 swapped(int n) {
        float a[100] = filled(0.0), b[100] = filled(500.0);
        for (int i = 0; i < n; i++) { float t[100] = a; a = b; b = t; }
        return vec3(a[99], (n > 2 ? a : b)[1], a == filled(0.0));
      }`);
    expect([swapped(2), swapped(3)]).toEqual([
      [99, 501, 1],
      [599, 501, 0],
    ]);
  });

  test('an index never leaves its array', () => {
    const { poke } = functions(`float before = 7.0, a[2], after = 8.0;
      vec4 poke(int i) { a = float[](1, 2); a[i] = 5.0; return vec4(before, a[0], a[1], after) + vec2(0, 10)[i]; }`);
    expect([poke(-1), poke(2 ** 31 - 1)]).toEqual([
      [7, 5, 2, 8],
      [17, 11, 15, 18],
    ]);
  });
});

test('overloads go by their arguments, with floats first, or by their unique names', () => {
  const { f, f_int } = library(
    'int f(int x) { return 1; } int f(float x) { return 2; } int f(vec3 x) { return 3; }',
  ).functions;
  expect([f(1), f([0, 0, 0]), f_int(1)]).toEqual([2, 3, 1]);
  expect(() => f([0, 0])).toThrow("no overload of 'f' takes (an array of 2); it has f(int x), f(float x), f(vec3 x)");
});

test.each([
  [
    [[1, 2], 1, { on: true }],
    "parameter 'p' of f(vec3, uint, S, float) has type vec3, so it takes an array of 3 numbers, not an array of 2",
  ],
  [[[1, '2', 3], 1, { on: true }], 'not one with "2" at index 1'],
  [[null, 1, { on: true }], 'not null'],
  [['abc', 1, { on: true }], 'not "abc"'],
  [[[1, 2, 3], -1, { on: true }], "parameter 'n' of f(vec3, uint, S, float) has type uint"],
  [[[1, 2, 3], 1.5, { on: true }], 'one unsigned 32-bit integer, not 1.5'],
  [[[1, 2, 3], 1, {}], "parameter 's.on' of f(vec3, uint, S, float) has type bool"],
  [[[1, 2, 3], 1, { on: true, of: 1 }], "not one with 'of'"],
  [[[1, 2, 3]], "f(vec3 p, uint n, S s) takes 3 arguments, not 1; its 'out' parameters come back in the result"],
])('the arguments %j throw', (args, message) => {
  const { f } = library('struct S { bool on; }; void f(vec3 p, uint n, S s, out float o) {}').functions;
  expect(() => f(...args)).toThrow(TypeError);
  expect(() => f(...args)).toThrow(message);
});

test('uniforms are set whole or by path, and keep their values', () => {
  const { functions, setUniforms } = library(`struct Light { vec2 at; float power; };
    uniform Light lights[2]; uniform float gain = 3.0, unused; uniform Camera { float zoom; } camera; uniform Loose { int n; };
    vec4 f() { return vec4(lights[1].at.y + lights[1].power, gain, camera.zoom, n); }`);
  expect(functions.f()).toEqual([0, 3, 0, 0]);
  setUniforms({ lights: [{}, { at: [1, 2] }], 'lights[1].power': 10, 'Camera.zoom': 4, n: 5, unused: 1 });
  expect(functions.f()).toEqual([12, 3, 4, 5]);
  setUniforms({ camera: { zoom: 6 } });
  expect(functions.f()).toEqual([12, 3, 6, 5]);
  expect(() => setUniforms({ gian: 1 })).toThrow("there is no uniform 'gian'; did you mean 'gain'?");
  expect(() => setUniforms({ 'lights[2].power': 1 })).toThrow('there is no uniform');
  expect(() => setUniforms({ gain: [1, 2] })).toThrow("uniform 'gain' has type float");
});

test("a library's globals last until it is reset, and belong to one instance", () => {
  const source = `uniform float start; float count = start + 1.0; out float last;
    float next() { return last = count++ + gl_FragCoord.x; }`;
  const { functions, setInputs, getOutputs, reset } = library(source);
  setInputs({ gl_FragCoord: [10, 0, 0, 1] });
  expect([functions.next(), functions.next(), library(source).functions.next(), getOutputs()]).toEqual([
    11,
    12,
    1,
    { last: 12 },
  ]);
  reset();
  expect(functions.next()).toBe(1);
});

describe("'mobile'", () => {
  const source = `${ES} uniform mediump float time;
    highp float narrow(mediump float x) { return x + 1.0; }
    highp float wide(highp float x) { return x + 1.0; }
    highp float size(mediump vec2 v) { return length(v); }
    highp float stored(highp float x) { lowp float y = x; return y; }
    mediump float returned(highp float x) { return x; }
    highp float read() { return time; }
    highp int doubled(mediump int i) { return i * 2; }
    bool isTenth(mediump float x) { return x == 0.1; }
    uint joined(mediump vec2 v) { return packHalf2x16(v); }`;
  const results = (precision) => {
    const { functions: f, setUniforms } = library(source, { precision });
    setUniforms({ time: 4097 });
    return [
      f.narrow(2048),
      f.wide(2048),
      f.size([300, 400]),
      f.stored(2049),
      f.returned(2049),
      f.read(),
      f.doubled(20000),
      f.isTenth(0.1),
      f.joined([1, -2]),
    ];
  };
  test('computes mediump and lowp in 16 bits', () =>
    expect(results('mobile')).toEqual([2048, 2049, Infinity, 2048, 2048, 4096, -25536, true, 0xc0003c00]));
  test("is not 'full'", () =>
    expect(results('full')).toEqual([2049, 2049, 500, 2049, 2049, 4097, 40000, true, 0xc0003c00]));
});

describe('the step limit', () => {
  test('stops a loop at its position, and starts anew with each call', () => {
    const { count } = library('int count(int n) {\n  int i = 0;\n  while (i != n) i++;\n  return i; }', {
      stepLimit: 100,
    }).functions;
    expect(() => count(-1)).toThrow(ShaderError);
    expect(() => count(-1)).toThrow("test.fragment:4:3: this loop was still running after 100 steps, the 'stepLimit'");
    expect([count(90), count(90)]).toEqual([90, 90]);
  });

  test('stops calls that double', () => {
    const chain = Array.from({ length: 50 }, (_, i) => `int f${i + 1}(int x) { return f${i}(x) + f${i}(x + 1); }`);
    const { f50 } = library(`int f0(int x) { return x; } ${chain.join(' ')}`, { stepLimit: 1000 }).functions;
    expect(() => f50(0)).toThrow('this function was still running');
  });
});

test('a function that discards has no result', () => {
  const { f } = library('float f(float x) { if (x < 0.0) discard; return x; }').functions;
  expect(() => f(-1)).toThrow('test.fragment:2:33: the function discarded');
  expect(f(1)).toBe(1);
});

test("a shader's names mean nothing to JavaScript", () => {
  const { functions, setUniforms } = library(`uniform float constructor; struct S { float __proto__; };
    S __proto__(float M, float C, float Math, float arguments) { float t0 = M + C; return S(t0 + Math + arguments + constructor); }`);
  setUniforms({ constructor: 10 });
  expect(Object.keys(functions)).toEqual(['__proto__']);
  expect(Object.entries(Object.values(functions)[0](1, 2, 3, 4))).toEqual([['__proto__', 20]]);
});

test.each([
  [{ geometry: 'layout(points) in; layout(points, max_vertices = 1) out;\nvoid main() {}' }, 'a geometry shader'],
  [
    { fragment: 'out vec4 o;\nuniform sampler2DMS s; void main() { o = texelFetch(s, ivec2(0), 0); }' },
    "the type 'sampler2DMS'",
  ],
  [
    {
      fragment:
        '#extension GL_ARB_shader_group_vote : require\nout vec4 o; void main() { o.x = float(anyInvocationARB(o.y > 0.0)); }',
    },
    "'anyInvocation'",
  ],
  [
    {
      fragment:
        '#extension GL_ARB_gpu_shader_int64 : require\nuniform int i; out vec4 o; void main() { o.x = float(int64_t(i)); }',
    },
    "the type 'int64_t'",
  ],
  [
    {
      fragment:
        '#extension GL_ARB_sparse_texture_clamp : require\nuniform sampler2D s; out vec4 o; void main() { o = textureClampARB(s, vec2(0), 1.0); }',
    },
    "'textureClampARB'",
  ],
  [
    {
      fragment:
        '#extension GL_ARB_bindless_texture : require\nuniform sampler2D s; out uvec2 o; void main() { o = uvec2(s); }',
    },
    'a bindless handle',
  ],
  [
    {
      compute:
        '#extension GL_NV_compute_shader_derivatives : require\nlayout(local_size_x = 4, derivative_group_linearNV) in; void main() {}',
    },
    'a workgroup that takes derivatives',
  ],
])('what cannot run is refused at its position', (sources, what) => {
  expect(instantiate(programOf(sources)).diagnostics).toMatchObject([
    { code: 'unsupported-on-cpu', message: `${what} cannot run on the CPU`, location: { line: 3 } },
  ]);
});

test.each([
  ['a long function', 24_000, (n) => `float f(float x) { vec4 v = vec4(x); ${'v += 1.0; '.repeat(n)} return v.x; }`],
  [
    'a chain of calls',
    3000,
    (n) => `float g0(float x) { return x; }
      ${Array.from({ length: n }, (_, i) => `float g${i + 1}(float x) { return g${i}(x) + 1.0; }`).join('\n')}
      float f(float x) { return g${n}(x); }`,
  ],
])("%s runs, or is refused if it would overflow the engine's stack", (_, fits, sourceOf) => {
  expect(library(sourceOf(fits)).functions.f(1)).toBe(fits + 1);
  expect(instantiate(libraryOf(sourceOf(fits * 2))).diagnostics).toMatchObject([{ code: 'limit-code-size' }]);
});

test('wrong arguments are diagnostics', () => {
  const codes = (...args) => instantiate(...args).diagnostics.map(({ code }) => code);
  expect(codes('void f() {}')).toEqual(['invalid-input']);
  expect(codes(libraryOf('void f() {}'), { precision: 'half' })).toEqual(['invalid-option']);
  expect(codes(libraryOf('void f() {}'), { constants: { N: 1 } })).toEqual(['invalid-option']);
});

test.each(['direct', 'indirect'])('the %s function rounds, converts and checks its arguments', (name) => {
  const f = library(`vec2 direct(vec2 v, mat2 m) { return m * v; }
    vec2 indirect(vec2 v, mat2 m) { return direct(v, m); }`).functions[name];
  const columns = [Float32Array.of(1, 0), [0, 2]];
  expect(f([0.1, 3], columns)).toEqual([Math.fround(0.1), 6]);
  for (const wrong of [null, undefined, 1, 'ab', [1], [1, '2']])
    expect(() => f(wrong, columns)).toThrow("parameter 'v'");
});

test('min and max pass over a NaN on either side, and beside a constant', () => {
  const { f } = library(
    'vec4 f(float a, float b) { return vec4(min(a, b), max(a, b), min(a, -1.0), max(2.0, a)); }',
  ).functions;
  expect(f(NaN, 5)).toEqual([5, 5, -1, 2]);
  expect(f(5, NaN)).toEqual([5, 5, -1, 5]);
});
