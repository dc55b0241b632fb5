import { builtinLibrary } from '@tepui/builtins';
import { validateIr } from '@tepui/glsl-ir';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { expect, test } from 'vitest';
import { compile, emitSpirv, emitWgsl, link } from '../index';
import { codesOf, glslOf, kernel, spirvOf } from './testing/kernel';

const matrix = (use, rows = '8', columns = '8', type = 'float') =>
  `coopmat<${type}, 3, ${rows}, ${columns}, gl_MatrixUse${use}>`;
const SUM = matrix('Accumulator');
const main = (body, before = '') =>
  kernel(
    '',
    `layout(constant_id = 0) const int K = 8; layout(binding = 0) buffer Data { float data[]; }; ${before}
     void main() { ${SUM} c; coopMatLoad(c, data, 0, 8, 0); ${body} coopMatStore(c, data, 0, 8, 0); }`,
  ).replace('\n', '\n#extension GL_KHR_cooperative_matrix : require\n');
const programOf = (source) => link([compile(source, { stage: 'compute', api: 'vulkan' }).shader]).program;
const PRODUCT = main(
  `c = coopMatMulAdd(${matrix('A', '8', '(K * 2)')}(1), ${matrix('B', '16')}(data[0]), c); c[1] += -c[c.length() - 1];`,
);

test('matrices need their feature and the memory model, and make the module 1.6', () => {
  const { layout } = spirvOf(main(''));
  expect(layout).toMatchObject({
    requiredFeatures: ['cooperativeMatrix', 'vulkanMemoryModel'],
    requiredExtensions: ['VK_KHR_cooperative_matrix'],
    requiredApiVersion: '1.3',
  });
  expect(emitSpirv(programOf(main('')), { targetEnv: 'vulkan1.0' }).diagnostics[0].code).toBe('unsupported-function');
});

test('the product says which of its matrices are signed', () => {
  const sum = matrix('Accumulator', '8', '8', 'int');
  const factors = `${matrix('A', '8', '8', 'uint')}(1), ${matrix('B', '8', '8', 'int')}(2), ${sum}(c)`;
  expect(spirvOf(main(`c = ${SUM}(coopMatMulAdd(${factors}, gl_MatrixOperandsSaturatingAccumulation));`)).text).toMatch(
    / MatrixBSignedComponentsKHR\|MatrixCSignedComponentsKHR\|MatrixResultSignedComponentsKHR\|SaturatingAccumulationKHR\n/,
  );
});

test('a constant is the one scalar that fills it, and folds in its own type', () => {
  const sum = matrix('Accumulator', '8', '8', 'uint');
  const source = main(`c += ${SUM}(HALF);`, `const ${sum} HALF = -${sum}(2.5) / ${sum}(0x40000000);`);
  expect(glslOf(source)).toContain('coopmat<float, 3, 8, 8, 2>(3.0)');
});

test('sizes are held to each other once their constants are fixed', () => {
  const program = programOf(PRODUCT);
  expect(emitSpirv(program, { constants: { K: 8 } }).diagnostics).toEqual([]);
  expect(emitSpirv(program, { constants: { K: 4 } }).diagnostics).toMatchObject([
    { message: "with K = 4, 'coopMatMulAdd' cannot multiply 8 × 8 by 16 × 8 to give 8 × 8" },
  ]);
});

test('the IR is valid, and a binary gives the same module', () => {
  expect(validateIr(compile(PRODUCT, { stage: 'compute', api: 'vulkan' }).shader, builtinLibrary)).toEqual([]);
  const program = programOf(PRODUCT);
  expect(emitSpirv(loadProgram(saveProgram(program)).program).stages).toEqual(emitSpirv(program).stages);
});

test('GLSL output names a size that the source only computed', () => {
  const [, size] = /coopmat<float, 3, 8, (\w+), 0>/.exec(glslOf(PRODUCT));
  expect(glslOf(PRODUCT)).toContain(`const int ${size} = K * 2;`);
});

test('WGSL refuses them', () => {
  expect(emitWgsl(programOf(main(''))).diagnostics).toMatchObject([{ code: 'unsupported-type' }]);
});

test.each([
  ['c == c;', 'invalid-operand'],
  ['c++;', 'invalid-operand'],
  ['c / 2.0;', 'invalid-operand'],
  ['float f = 1.0; f *= c;', 'invalid-operand'],
  ['coopmat<float, 3, 8, 8, K> m;', 'invalid-type'],
  ['coopmat<float, 1, 8, 8, 0> m;', 'invalid-type'],
  ['coopmat<float, 3, 8.0, 8, 0> m;', 'invalid-type'],
  [`coopMatLoad(${SUM}(0), data, 0, 8, 0);`, 'not-assignable'],
  [`coopMatMulAdd(${matrix('A')}(1), ${matrix('B')}(1), c, K);`, 'not-constant'],
  [`coopMatMulAdd(${matrix('A')}(1), ${matrix('B')}(1), c, 1);`, 'argument-out-of-range'],
])('%s is refused', (body, code) => {
  expect(codesOf(main(body))).toEqual([code]);
});

test("GLSL output converts a length that glslang takes for a 'uint'", () => {
  const body = `for (int i = 0; i < K; i++) { ${SUM} tiles[TILES]; tiles[i] += c; c = tiles[int(data[0])]; }`;
  expect(glslOf(main(body, 'layout(constant_id = 1) const uint TILES = 2;'))).toContain('int(tiles.length())');
});
