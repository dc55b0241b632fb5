import { programToNir } from '@tepui/nir';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { emitGlsl, emitSpirv, emitWgsl } from '../index';
import { programOf, succeeded } from '../testing/program';
import { pipelineConstants, workgroupSize } from '../webgpu/index';

const HEAD = `layout(constant_id = 0) const int N = 2; layout(constant_id = 1) const bool ON = false;
  layout(constant_id = 2) const float GAIN = 0.1; layout(binding = 0) buffer Out { int i; int r; };`;
const source = (declarations, body, size = 'local_size_x = 1') =>
  `#version 450\nlayout(${size}) in; ${HEAD}\n${declarations}\nvoid main() { ${body} }`;
const compute = (...parts) => programOf({ api: 'vulkan', compute: source(...parts) });
const errors = ({ diagnostics }) => diagnostics.map(({ code, message }) => `${code}: ${message}`);
const codeOf = (result) => succeeded(result).stages.compute.code;

describe.each([emitWgsl, emitSpirv, emitGlsl])('the constants option of %o', (emit) => {
  test('names the nearest constant to an unknown one', () => {
    const { diagnostics } = emit(compute('', 'r = N;'), { constants: { GIAN: 1 } });
    expect(diagnostics).toMatchObject([{ code: 'invalid-option', notes: [{ message: "did you mean 'GAIN'?" }] }]);
  });

  test.each([
    { N: 1.5 },
    { N: true },
    { N: 2 ** 31 },
    { ON: 2 },
    { GAIN: '1' },
    { GAIN: 1e39 },
    { 7: 1 },
    { N: 1, 0: 2 },
  ])('refuses %o', (constants) =>
    expect(emit(compute('', 'r = N;'), { constants }).diagnostics).toMatchObject([{ code: 'invalid-option' }]),
  );

  test.each([
    [
      '',
      'int a[N / 2]; a[i] = 1;',
      1,
      "invalid-array-size: with N = 1, the size of an array in 'a' is 0, but must be at least 1",
    ],
    ['', 'int a[N]; a[1] = 1;', 1, "index-out-of-range: with N = 1, index 1 is out of range for 'int[1]'"],
    ['', 'r = ivec2(i)[N - 1];', 0, "index-out-of-range: with N = 0, index -1 is out of range for 'ivec2'"],
    ['', 'r = int[N](1, 2)[i];', 3, 'invalid-array-size: '],
    ['', 'int a[N]; a[i] = 1;', 2 ** 30, 'limit-type-size: '],
    ['buffer B { int a[N]; layout(offset = 8) int b; };', 'b = 1;', 3, 'overlapping-offsets: '],
    ['uniform sampler2D s;', 'r = int(textureLodOffset(s, vec2(0), 0.0, ivec2(N)));', 99, 'argument-out-of-range: '],
  ])('reports a value that makes the program invalid: %s %s', (declarations, body, N, error) => {
    const result = emit(compute(declarations, body), { constants: { N } });
    expect(errors(result)).toEqual([expect.stringContaining(error)]);
    expect(result.diagnostics[0].location.line).toBeGreaterThan(2);
  });

  test('reports an empty workgroup', () => {
    const result = emit(compute('', '', 'local_size_y_id = 0'), { constants: { N: 0 } });
    expect(result.diagnostics).toMatchObject([{ code: 'layout-out-of-range' }]);
  });

  test('does not check code that the values rule out', () => {
    const body = `int a[N]; a[0] = N > 3 ? a[3] : 0; if (N > 3 && a[3] > 0) last(a);
      switch (N) { case 4: r = a[3]; break; case 1: r = 1; default: r++; } if (N < 4) return; r = a[3];`;
    const program = compute('void last(int a[N]) { r = a[3]; }', body);
    expect(errors(emit(program, { constants: { N: 1 }, optimize: false }))).toEqual([]);
  });

  test('leaves the program as it was', () => {
    const program = compute('shared int s[N * 2];', 's[i] = N; r = s[0];');
    const before = emit(program);
    expect(emit(program, { constants: { N: 5 } })).not.toEqual(before);
    expect(emit(program)).toEqual(before);
  });
});

describe.each([emitWgsl, emitSpirv])('the layout of %o', (emit) => {
  test('moves the members that follow an array, and keeps the other constants open', () => {
    const program = compute('struct S { int a[N]; }; buffer B { S s[N + 1]; int after; };', 'if (ON) after = 1;');
    const { layout, diagnostics } = emit(program, { constants: { 0: 5, ON: false } });
    expect(diagnostics).toEqual([]);
    expect(layout.buffers[0]).toMatchObject({
      size: 124,
      members: [{ arrayLength: 5 }, { name: 'after', offset: 120 }],
    });
    expect(layout.fixedConstants).toEqual([
      { name: 'N', type: 'int', id: 0, value: 5 },
      { name: 'ON', type: 'bool', id: 1, value: 0 },
    ]);
    expect(layout.specializationConstants.map(({ name }) => name)).toEqual(['GAIN']);
  });

  test('follows the workgroup by an axis or by the constant that shares its id', () => {
    const program = compute('', 'r = int(gl_WorkGroupSize.z);', 'local_size_x_id = 0, local_size_z_id = 9');
    const { layout } = emit(program, { constants: { N: 8, 'gl_WorkGroupSize.z': 4 } });
    expect(layout.workgroupSize).toEqual([8, 1, 4]);
  });

  test('places varyings again', () => {
    const block = 'layout(constant_id = 0) const int N = 1; layout(location = 0) DIRECTION V { vec4 a[N]; vec4 b; };';
    const program = (more = '') =>
      programOf({
        api: 'vulkan',
        vertex: `${block.replace('DIRECTION', 'out')} ${more} void main() { a[0] = b = gl_Position = vec4(gl_VertexIndex); }`,
        fragment: `${block.replace('DIRECTION', 'in')} layout(location = 0) out vec4 o; void main() { o = a[0] + b; }`,
      });
    const options = { constants: { N: 3 }, optimize: false };
    expect(emit(program(), options).layout.varyings.at(-1).location).toBe(3);
    expect(emit(program('layout(location = 2) out vec4 c;'), options).ok).toBe(false);
  });
});

describe('SPIR-V', () => {
  test('says what a constant sizes, and warns where growing would overwrite a member', () => {
    const { layout, diagnostics } = emitSpirv(
      compute('buffer A { int a[N * 2]; int b; }; buffer B { int c; int d[N]; } list[N];', 'b = list[0].c;'),
    );
    expect(layout.specializationConstants[0].sizes).toEqual(['A', 'B']);
    expect(errors({ diagnostics })).toEqual([
      "specialized-block-layout: a specialization constant sizes 'a', but the offset of 'b' is that of the default size",
    ]);
  });

  test('fixes the sizes of descriptors that it flattens', () => {
    const { layout } = emitSpirv(compute('uniform sampler2D maps[N][2];', 'r = textureSize(maps[1][i], 0).x;'));
    expect(layout.fixedConstants).toMatchObject([{ name: 'N', value: 2 }]);
  });

  test('grows linearly with a chain of derived constants', () => {
    const chain = Array.from({ length: 60 }, (_, i) => `const int C${i + 1} = C${i} + C${i};`).join('');
    expect(codeOf(emitSpirv(compute(`const int C0 = N; ${chain}`, 'r = C60;'))).length).toBeLessThan(1000);
  });
});

test.each([emitWgsl, emitSpirv, emitGlsl])('%o takes a size at the end of a long chain of constants', (emit) => {
  const chain = Array.from({ length: 3000 }, (_, i) => `const int C${i + 1} = C${i} ^ 1;`).join('');
  expect(errors(emit(compute(`const int C0 = N; ${chain} shared int s[C3000];`, 's[i] = 1; r = s[0];')))).toEqual([]);
});

describe('WGSL', () => {
  test.each(['N > 0 ? N : 1', 'ON && 4 / N > 1 ? 3 : N << 1', '(ivec2(N, 1) == ivec2(2) ? 1 : 2) | 4'])(
    'sizes a shared array by overrides: %s',
    (size) => {
      const result = emitWgsl(compute(`shared int s[${size}];`, 's[i] = 1; r = s[0];'));
      expect(codeOf(result)).toMatch(/var<workgroup> s: array<i32, .*\bN\b/);
      expect(result.layout).not.toHaveProperty('fixedConstants');
    },
  );

  test.each([
    ['shared int s[N];', 'int mine[N]; mine[i] = 1; s[i] = mine[0];'],
    ['shared int s[2][N + 1];', 's[i][i] = 1;'],
    ['uniform sampler2D s;', 'r = int(textureLodOffset(s, vec2(0), 1.0, ivec2(N, 1)));'],
  ])('records the value that it had to use: %s %s', (declarations, body) => {
    const program = compute(declarations, body);
    for (const form of [program, programToNir(program)]) {
      const { layout, diagnostics, stages } = emitWgsl(form);
      expect(diagnostics).toEqual([]);
      expect(layout.fixedConstants).toEqual([{ name: 'N', type: 'int', id: 0, value: 2 }]);
      expect(stages.compute.code).not.toContain('override N');
    }
  });

  test('asks for a value where the default gives no size', () => {
    const program = compute('', 'int a[N / 4]; a[i] = 1; r = a[0];');
    expect(emitSpirv(program).ok).toBe(true);
    expect(emitWgsl(program).diagnostics).toMatchObject([
      { code: 'invalid-array-size', notes: [{ message: expect.stringContaining("'constants'") }] },
    ]);
    expect(emitWgsl(program, { constants: { N: 8 } }).ok).toBe(true);
  });
});

describe('the host helpers', () => {
  const { layout } = emitWgsl(
    compute('layout(constant_id = 5) const int WIDTH = 8;', 'int a[N]; a[i] = 1; r = a[0];', 'local_size_y_id = 5'),
    { constants: { GAIN: 0.3 } },
  );

  test('give values by id, and pass over those that agree with a fixed one', () => {
    expect(pipelineConstants(layout, { ON: true, N: 2, GAIN: 0.3, 'gl_WorkGroupSize.y': 4 })).toEqual({ 1: 1, 5: 4 });
    expect([workgroupSize(layout), workgroupSize(layout, { WIDTH: 4 })]).toEqual([
      [1, 1, 1],
      [1, 4, 1],
    ]);
  });

  test.each([
    [{ N: 3 }, 'emit it again with { constants: { N: 3 } }'],
    [{ 0: 3 }, "'N' was fixed at 2"],
    [{ WITDH: 3 }, "no specialization constant 'WITDH'"],
    [{ WIDTH: 0.5 }, 'must be an integer'],
    [{ WIDTH: 2, 5: 3 }, 'two values'],
  ])('throw on %o', (values, message) => {
    expect(() => pipelineConstants(layout, values)).toThrow(message);
    expect(() => workgroupSize(layout, values)).toThrow(message);
  });
});

test.each([
  ['uniform sampler2D s;', 'textureGather(s, vec2(0), N);', 'not-constant'],
  ['layout(constant_id = 9) const int NONE = 0; const int SAME = NONE; shared int s[SAME];', '', 'invalid-array-size'],
  ['layout(constant_id = 9) gl_MaxComputeWorkGroupSize;', '', 'misplaced-layout'],
  ['layout(constant_id = 9) N;', '', 'conflicting-layout'],
  ['layout(constant_id = 9) MISSING;', '', 'undeclared-identifier'],
  ['', 'layout(constant_id = 9) int x = 1;', 'misplaced-layout'],
])('the checker refuses %s %s', (declarations, body, code) => {
  expect(compile(source(declarations, body), { stage: 'compute', api: 'vulkan' }).diagnostics).toMatchObject([
    { code },
  ]);
});

describe('GLSL that leaves a choice to the device', () => {
  test('has the values in every case', () => {
    const program = compute('', '\n#ifdef GL_EXT_nonuniform_qualifier\nr = N;\n#else\nr = -N;\n#endif\n');
    const result = emitGlsl(program, { constants: { N: 37 } });
    expect(codeOf(result)).not.toContain('constant_id = 0');
    expect(codeOf(result)).toMatch(/#if.*37.*#else.*37/s);
    expect(result.layout.fixedConstants).toMatchObject([{ name: 'N', value: 37 }]);
  });

  test('is refused where only its text could keep the choice', () => {
    const { diagnostics } = emitGlsl(compute('', 'r = N + gl_MaxImageUnits;'), { constants: { N: 37 } });
    expect(diagnostics).toMatchObject([{ code: 'unsupported-device-choice' }]);
  });
});
