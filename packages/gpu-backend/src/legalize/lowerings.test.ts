import { forEachInstruction, pathOf, rootVariable } from '@tepui/nir';
import { describe, expect, it } from 'vitest';
import { emitSpirv } from '../spirv/index';
import { fragment, programOf } from '../testing/program';
import { lowerAggregateEquality } from './lower-aggregate-equality';
import { lowerMatrixArithmetic } from './lower-matrix-arithmetic';
import { lowerTextureOperands, normalizeRectangle } from './lower-texture-operands';
import { surveyShader } from './survey';
import { legalized } from './testing/legalized';

function instructions({ functions }, pattern: RegExp) {
  const found = [];
  for (const { body } of functions) forEachInstruction(body, (item) => pattern.test(item.op) && found.push(item));
  return found;
}

const pathTo = (place) => [rootVariable(place).name, ...pathOf(place).map((step) => step.data ?? step.args[1].data[0])];

describe('buffers', () => {
  it('hold a bool as a uint, of which any but 0 is true', () => {
    const source = fragment(
      'struct S { bvec2 on; float k; }; uniform S s;',
      'S copy = s; o.xyz = vec3(copy.on, copy.k);',
    );
    const { shader, run } = legalized(source);
    expect(shader.globals[0].type.fields[0].type.fields[0].type.name).toBe('uvec2');
    expect(run({ uniforms: [7, 0, 0.5] }).o).toEqual([1, 0, 0.5, 0]);
  });

  it.each([3, 300])('are copied a leaf at a time, with %i elements', (length) => {
    const source = fragment(`uniform float a[${length}];`, `float b[${length}] = a; o.x = b[${length - 1}];`);
    const { shader, run } = legalized(source);
    const loads = instructions(shader, /load/).filter(({ args }) => rootVariable(args[0]).mode === 'uniform');
    expect(loads.map(({ type }) => type.name)).toEqual(Array(length > 256 ? 1 : length).fill('float'));
    expect(run({ uniforms: Array.from({ length }, (_, i) => i) }).o[0]).toBe(length - 1);
  });

  it("hold atomic counters at their offsets, and a decrement gives the counter's new value", () => {
    const source = fragment(
      'layout(binding = 1, offset = 8) uniform atomic_uint a, b;',
      'atomicCounterIncrement(a); o.x = atomicCounterDecrement(b);',
    );
    const { shader } = legalized(source);
    const atomics = instructions(shader, /atomic/);
    expect(atomics.map(({ op, args }) => [op, ...pathTo(args[0]), ...args[1].data])).toEqual([
      ['atomicAdd', 'atomicCounters1', 0, 2, 1],
      ['atomicAdd', 'atomicCounters1', 0, 3, 0xffffffff],
    ]);
    expect(instructions(shader, /sub/)).toMatchObject([{ args: [{ op: 'atomicAdd' }, { data: [1] }] }]);
  });
});

describe('resources', () => {
  it('in structs and arrays of arrays become arrays of one dimension', () => {
    const declarations = 'struct L { sampler2D maps[3]; }; uniform L lights[2]; uniform sampler2D grid[2][2];';
    const { shader } = legalized(
      fragment(declarations, 'o = texture(lights[1].maps[2], texture(grid[1][0], o.xy).xy);'),
    );
    expect(instructions(shader, /texture/).map(({ args }) => pathTo(args[0]))).toEqual([
      ['grid', 2],
      ['lights_maps', 5],
    ]);
  });

  it('that cannot be passed give their function a copy each', () => {
    const declarations = `layout(r32f) uniform image2D a, b[2]; flat in int i;
      void clear(writeonly image2D image) { imageStore(image, ivec2(0), vec4(0)); }`;
    const { shader } = legalized(fragment(declarations, 'clear(a); clear(b[i]); clear(a); clear(b[i + 1]);'));
    expect(shader.functions.map(({ name, params }) => `${name}(${params.map(({ type }) => type.name)})`)).toEqual([
      'clear()',
      'clear(int)',
      'main()',
    ]);
    expect(instructions(shader, /imageStore/).map(({ args }) => rootVariable(args[0]).name)).toEqual(['a', 'b']);
  });

  it('do not multiply those copies without end', () => {
    const images = Array.from({ length: 8 }, (_, i) => `a${i}`);
    const head = `(${images.map((name) => `writeonly image2D ${name}`)})`;
    const orders = [images, [...images.slice(1), 'a0'], ['a1', 'a0', ...images.slice(2)]];
    const calls = (level) => orders.map((order) => `f${level}(${order});`).join('');
    const functions = Array.from({ length: 30 }, (_, level) => `void f${level + 1}${head} { ${calls(level)} }`);
    const declarations = `writeonly uniform image2D ${images}; void f0${head} {} ${functions.join('')}`;
    expect(emitSpirv(programOf(fragment(declarations, calls(30)))).diagnostics).toMatchObject([
      { code: 'limit-specialization', location: { line: 2 } },
    ]);
  });
});

describe('operations', () => {
  it.each([2, 300])('compare aggregates by parts, with %i elements', (length) => {
    const source = fragment(
      `struct S { mat2 m; int a[${length}]; }; S x, y; flat in int i;`,
      'y.a[1] = i; y.m[1][0] = float(i / 2); x.a[1] = i & 2; o.xy = vec2(x == y, x != y);',
    );
    const { shader, run } = legalized(source, { lower: (it) => lowerAggregateEquality(it, surveyShader(it)) });
    expect(instructions(shader, /Equal/)).toEqual([]);
    expect(
      [0, 1, 2].map((i) =>
        run({ i: [i] })
          .o.slice(0, 2)
          .join(''),
      ),
    ).toEqual(['10', '01', '01']);
  });

  it('work on a matrix a column at a time', () => {
    const lower = (shader) => lowerMatrixArithmetic(shader, surveyShader(shader), () => false);
    const { shader, run } = legalized(fragment('in mat2 m;', 'o = vec4(-m / 2.0 + matrixCompMult(m, m));'), { lower });
    expect(new Set(instructions(shader, /neg|div|add|mul/).map(({ type }) => type.name))).toEqual(new Set(['vec2']));
    expect(run({ m: [2, 4, 6, 8] }).o).toEqual([3, 14, 33, 60]);
  });

  it.each([
    ['fragment', 'sampler2D', 'textureProj(s, v)', 'coordinate:div'],
    ['fragment', 'sampler2DShadow', 'textureProj(s, v)', 'coordinate:div comparator:div'],
    ['fragment', 'sampler2DArrayShadow', 'texture(s, v)', 'coordinate:swizzle comparator:swizzle'],
    ['fragment', 'sampler2DRect', 'texture(s, v.xy)', 'coordinate:div'],
    ['vertex', 'sampler2D', 'texture(s, v.xy)', 'coordinate:swizzle lod:const'],
  ])('give each operand one meaning in a %s shader: %s %s', (stage, type, call, operands) => {
    const source = `uniform ${type} s; in vec4 v; out vec4 o; void main() { o = vec4(${call}); }`;
    const { shader } = legalized(
      { [stage]: source },
      { lower: (it) => lowerTextureOperands(it, surveyShader(it), normalizeRectangle) },
    );
    const { data, args } = instructions(shader, /texture/).at(-1);
    expect(data.projective).toBe(false);
    expect(data.roles.map((role, i) => `${role}:${args[i].op}`).join(' ')).toBe(`sampler:variable ${operands}`);
  });
});

it('gives each member of gl_in that is used an array of its own', () => {
  const { shader, run } = legalized({
    'tess-control': `layout(vertices = 1) out;
      void main() { gl_out[gl_InvocationID].gl_PointSize = gl_in[1].gl_Position.y; }`,
  });
  expect(shader.globals.map(({ mode, name, type }) => `${mode} ${type.name} ${name}`).sort()).toEqual([
    'in vec4[32] gl_Position',
    'out float[1] gl_PointSize',
    'system-value int gl_InvocationID',
  ]);
  expect(run({ gl_Position: [0, 1, 2, 3, 4, 5, 6, 7] })).toEqual({ gl_PointSize: [5] });
});
