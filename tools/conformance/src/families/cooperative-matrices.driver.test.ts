import { halfToBits } from '@tepui/glsl-ir';
import { describe, expect, test } from 'vitest';
import { runKernel } from './kernels';
import { type Refusal, testRefusals } from './refusals';

const HEAD = `#version 450
  #extension GL_KHR_cooperative_matrix : require
  #extension GL_KHR_memory_scope_semantics : require
  #extension GL_EXT_shader_explicit_arithmetic_types : require
  #extension GL_EXT_buffer_reference : require
  #define A(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseA>
  #define B(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseB>
  #define SUM(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseAccumulator>
  #define BY_ROWS gl_CooperativeMatrixLayoutRowMajor
  #define BY_COLUMNS gl_CooperativeMatrixLayoutColumnMajor
  layout(local_size_x = 8) in;`;

/** Lavapipe's matrices are 8 × 8, in a subgroup of 8. */
const each = (value: (row: number, column: number) => number): number[] =>
  Array.from({ length: 64 }, (_, i) => value(i >> 3, i & 7));
const left = (row: number, column: number): number => ((row * 5 + column * 3) % 11) - 5;
const right = (row: number, column: number): number => ((row * 2 + column * 7) % 9) - 3;
const product = (row: number, column: number): number =>
  [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, k) => sum + left(row, k) * right(k, column), 0);
const FACTORS = [...each(left), ...each(right)];

const buffers = {
  Halves: Uint16Array.from(FACTORS, halfToBits),
  Bytes: Int8Array.from(FACTORS),
  Out: new Float32Array(64),
};

function kernel(globals: string, body: string): string {
  return `${HEAD}
    layout(constant_id = 0) const uint N = 16;
    layout(binding = 0) readonly buffer Halves { float16_t halves[]; };
    layout(binding = 1) readonly buffer Bytes { uint words[]; };
    layout(binding = 2) coherent buffer Out { float results[]; };
    layout(buffer_reference) buffer Far { f16vec2 pairs[]; };
    layout(push_constant) uniform Push { Far far; };
    ${globals}
    void main() {
      A(float16_t, N, N) a; B(float16_t, N, N) b;
      coopMatLoad(a, halves, 0, N, BY_ROWS);
      coopMatLoad(b, halves, N * N, N, BY_ROWS);
      SUM(float, N, N) c = coopMatMulAdd(a, b, SUM(float, N, N)(0));
      ${body}
      coopMatStore(c, results, 0, 8, BY_ROWS);
    }`;
}

const CASES: Record<string, [globals: string, body: string, expected: (row: number, column: number) => number]> = {
  'operators and components': [
    'void clip(inout SUM(float, N, N) m) { for (int i = 0; i < m.length(); i++) m[i] = max(m[i], -9.0); }',
    'SUM(float, N, N) two = SUM(float, N, N)(2); c = -(c * c) / two + 3.0 * c; c *= 2.0; c -= two + two; clip(c);',
    (row, column) => Math.max(6 * product(row, column) - product(row, column) ** 2 - 4, -9),
  ],
  'arrays, loops, shared memory and references': [
    'layout(constant_id = 1) const int TILES = 3; shared vec4 staged[16], copied[16];',
    `SUM(float, N, N) tiles[TILES];
     coopMatLoad(b, far.pairs, 32, 4, BY_ROWS);
     for (int t = 0; t < TILES; t++) tiles[t] = coopMatMulAdd(a, b, SUM(float, N, N)(t));
     for (int t = 1; t < TILES; t++) c += t > 1 ? tiles[t] : -tiles[0];
     coopMatStore(c, staged, 0, 2, BY_COLUMNS); barrier();
     for (uint i = gl_LocalInvocationIndex; i < 16; i += 8) copied[i] = staged[i];
     barrier(); coopMatLoad(c, copied, 0, 2, BY_ROWS);`,
    (row, column) => product(column, row) + 2,
  ],
  'signed bytes and conversions': [
    '',
    `A(int8_t, N, N) x; B(int8_t, N, N) y;
     coopMatLoad(x, words, 0, 2, BY_ROWS); coopMatLoad(y, words, 16, 2, BY_ROWS);
     c = SUM(float, N, N)(coopMatMulAdd(x, y, SUM(int, N, N)(c)) / SUM(int, N, N)(-2));`,
    (row, column) => 0 - product(row, column),
  ],
};

describe.each(Object.entries(CASES))('%s', (_, [globals, body, expected]) => {
  test.each(['spirv', 'unoptimized spirv', 'glsl', 'glslc'] as const)('give the right matrix as %s', async (route) => {
    const { Out } = await runKernel(route, kernel(globals, body), {
      buffers,
      constants: { N: 8 },
      pushConstants: (addressOf) => BigUint64Array.of(body.includes('far') ? addressOf('Halves') : 0n),
    });
    expect([...new Float32Array(Out)].map((value) => value + 0)).toEqual(each(expected));
  });
});

const inMain = (code: string, wrong: string, right: string, says: RegExp, glslangMisses?: string): Refusal => ({
  source: `${HEAD}
    layout(binding = 0) buffer Data { float data[]; };
    layout(binding = 1) readonly buffer Fixed { float given[]; };
    void main() { A(float, 8, 4) a; B(float, 4, 8) b; SUM(float, 8, 8) c; int n = 8; float local[64]; ${code}; }`,
  wrong,
  right,
  says,
  glslangMisses,
});

const declared = (code: string, wrong: string, right: string): Refusal => ({
  source: `${HEAD}\n${code};\nvoid main() {}`,
  wrong,
  right,
  says: /holds a cooperative matrix/,
});

testRefusals({
  'components that are not numbers': inMain('A(@, 8, 8) m', 'bool', 'uint', /must be numbers/),
  'a size that is not constant': inMain('A(float, @, 8) m', 'n', '8', /must be a constant/),
  'too few parameters': inMain('coopmat<float, 3, 8, 8@> m', '', ', 0', /takes a type, a scope/),
  'an operator outside parentheses': inMain('A(float, @, 8) m', '4 + 4', '(4 + 4)', /in parentheses/),
  'a shared matrix': declared('@ A(float, 8, 8) m', 'shared', ''),
  'a matrix in a buffer': declared('layout(binding = 0) buffer Data { @ m; }', 'A(float, 8, 8)', 'float'),
  'an implicit conversion': inMain('SUM(@, 8, 8) m = c', 'double', 'float', /cannot convert/),
  'a conversion to another size': inMain('SUM(int, 8, @)(c)', '4', '8', /same scope, size and use/),
  'a constructor with two scalars': inMain('c = SUM(float, 8, 8)(1@)', ', 2', '', /from one scalar/),
  'the sum of unlike matrices': inMain('c + @', 'a', 'c', /cannot apply '\+'/),
  'the sum of a matrix and a scalar': inMain('c @ 1.0', '+', '*', /cannot apply '\+'/),
  'factors in the wrong order': inMain('coopMatMulAdd(@, c)', 'b, a', 'a, b', /in that order/),
  'factors that do not fit': inMain(
    'B(float, @, 8) m; coopMatMulAdd(a, m, c)',
    '8',
    '4',
    /cannot multiply 8 × 4 by 8 × 8/,
  ),
  'a load from a local array': inMain('coopMatLoad(c, @, 0, 8, BY_ROWS)', 'local', 'data', /buffer or shared/),
  'a layout that is not constant': inMain(
    'coopMatLoad(c, data, 0, 8, @)',
    'n',
    '1',
    /must be a constant/,
    'SPIR-V takes only a constant for the layout',
  ),
  'a store to a readonly buffer': inMain(
    'coopMatStore(c, @, 0, 8, BY_ROWS)',
    'given',
    'data',
    /it is readonly/,
    "the array is an 'out' parameter",
  ),
});
