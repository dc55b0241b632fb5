import { builtinType, evaluateBinary, evaluateBuiltin, evaluateOperation, interpretBody } from '@tepui/glsl-ir';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allFunctions } from './full';
import { findSignature } from './index';

/** Runs the body. Gives the return value, then the `out` parameters. */
function run(call, ...args) {
  const [name, ...typeNames] = call.match(/\w+/g);
  const types = typeNames.map(builtinType);
  const { body, parameters } = findSignature(name, types);
  const values = args.map((arg, i) => ({ type: types[i], values: [arg].flat() }));
  const [returned, ...finals] = interpretBody(body(), values);
  return [...returned, ...finals.filter((_, i) => parameters[i].direction === 'out').flat()];
}

const signatures = () => allFunctions.names().flatMap((name) => allFunctions.overloads(name) ?? []);

test.each([
  ['roundEven(vec4)', [[0.5, 1.5, -2.5, 8388609]], [0, 2, -2, 8388609]],
  ['trunc(vec2)', [[-1.75, 1.75]], [-1, 1]],
  ['fract(float)', [-0.25], [0.75]],
  ['mod(vec2, float)', [[-1, 7], 3], [2, 1]],
  ['modf(float, float)', [-2.25], [-0.25, -2]],
  ['mix(vec2, vec2, float)', [[0, 8], [4, 0], 0.25], [1, 6]],
  [
    'mix(vec2, vec2, bvec2)',
    [
      [1, NaN],
      [NaN, 4],
      [0, 1],
    ],
    [1, 4],
  ],
  ['step(float, vec3)', [1, [0, 1, 2]], [0, 1, 1]],
  ['smoothstep(float, float, vec3)', [0, 4, [-1, 1, 5]], [0, 0.15625, 1]],
  ['tanh(vec2)', [[1000, -1000]], [1, -1]],
  ['isnan(vec3)', [[NaN, Infinity, 1]], [1, 0, 0]],
  ['isinf(vec3)', [[NaN, -Infinity, 1]], [0, 1, 0]],
  ['isinf(dvec2)', [[1e300, -Infinity]], [0, 1]],
  ['frexp(vec2, ivec2)', [[-12, 0]], [-0.75, 0, 4, 0]],
  ['ldexp(float, int)', [2 ** -100, 200], [2 ** 100]],
  [
    'distance(vec2, vec2)',
    [
      [1, 1],
      [4, 5],
    ],
    [5],
  ],
  [
    'cross(vec3, vec3)',
    [
      [1, 2, 3],
      [4, 5, 6],
    ],
    [-3, 6, -3],
  ],
  [
    'faceforward(vec2, vec2, vec2)',
    [
      [1, 2],
      [1, 0],
      [1, 0],
    ],
    [-1, -2],
  ],
  [
    'reflect(vec2, vec2)',
    [
      [1, -1],
      [0, 1],
    ],
    [1, 1],
  ],
  ['refract(vec2, vec2, float)', [[0, -1], [0, 1], 0.5], [0, -1]],
  ['refract(vec2, vec2, float)', [[1, 0], [0, 1], 2], [0, 0]],
  [
    'matrixCompMult(mat2, mat2)',
    [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ],
    [5, 12, 21, 32],
  ],
  [
    'outerProduct(vec3, vec2)',
    [
      [1, 2, 3],
      [1, 10],
    ],
    [1, 2, 3, 10, 20, 30],
  ],
  ['transpose(mat2x3)', [[1, 2, 3, 4, 5, 6]], [1, 4, 2, 5, 3, 6]],
  ['determinant(mat3)', [[6, 1, 1, 4, -2, 5, 2, 8, 7]], [-306]],
  ['inverse(mat2)', [[1, 2, 3, 4]], [-2, 1, 1.5, -0.5]],
  ['packUnorm4x8(vec4)', [[0, 1, 0.2, 7]], [0xff33ff00]],
  ['packSnorm2x16(vec2)', [[-1, 1]], [0x7fff8001]],
  ['unpackSnorm4x8(uint)', [0x007f8081], [-1, -1, 1, 0]],
  ['unpackUnorm2x16(uint)', [0xffff0000], [0, 1]],
  ['packHalf2x16(vec2)', [[1, -2]], [0xc0003c00]],
  ['packHalf2x16(vec2)', [[1e9, NaN]], [0x7e007c00]],
  ['unpackHalf2x16(uint)', [0xfc000001], [2 ** -24, -Infinity]],
  ['uaddCarry(uint, uint, uint)', [0xffffffff, 2], [1, 1]],
  ['usubBorrow(uint, uint, uint)', [1, 2], [0xffffffff, 1]],
  ['bitfieldExtract(ivec2, int, int)', [[0xf0, 0x70], 4, 4], [-1, 7]],
  ['bitfieldExtract(uint, int, int)', [0xffffffff, 0, 0], [0]],
  ['bitfieldInsert(uint, uint, int, int)', [0xffff, 0x12, 4, 4], [0xff2f]],
  ['bitfieldInsert(int, int, int, int)', [5, -9, 0, 32], [-9]],
  ['bitfieldReverse(uint)', [0x00000103], [0xc0800000]],
  ['bitCount(ivec2)', [[-1, 11]], [32, 3]],
  ['findLSB(ivec3)', [[0, 12, -0x80000000]], [-1, 2, 31]],
  ['findMSB(ivec4)', [[0, -1, 12, -13]], [-1, -1, 3, 3]],
  ['findMSB(uint)', [0x80000000], [31]],
  ['noise2(float)', [1], [0, 0]],
])('the body of %s takes %j to %j', (call, args, result) => expect(run(call, ...args)).toEqual(result));

test('every half survives unpacking and packing', () => {
  for (let bits = 0; bits <= 0x7c00; bits += 31) {
    const packed = (bits + 0x8000) * 0x10000 + bits;
    expect(run('packHalf2x16(vec2)', run('unpackHalf2x16(uint)', packed))).toEqual([packed]);
  }
});

test('extended products are exact', () => {
  const property = fc.property(fc.integer(), fc.integer(), (x, y) => {
    const words = (product, wrap) => [product >> 32n, product].map((word) => Number(wrap(32, word)));
    expect(run('imulExtended(int, int, int, int)', x, y)).toEqual(words(BigInt(x) * BigInt(y), BigInt.asIntN));
    expect(run('umulExtended(uint, uint, uint, uint)', x >>> 0, y >>> 0)).toEqual(
      words(BigInt(x >>> 0) * BigInt(y >>> 0), BigInt.asUintN),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a matrix times its inverse is the identity', () => {
  const type = builtinType('dmat4');
  const m = { type, values: [4, 7, 2, 3, 0, 5, 0, 1, 1, 0, 3, 9, 2, 6, 8, 5] };
  const product = evaluateBinary('*', type, m, { type, values: run('inverse(dmat4)', m.values) });
  for (const [i, value] of product.entries()) expect(value).toBeCloseTo(i % 5 === 0 ? 1 : 0, 12);
});

test('every body builds, once, and returns the type of its signature', () => {
  for (const { name, body, returnType } of signatures().filter((signature) => signature.body)) {
    expect(body()).toBe(body());
    const last = body().body.at(-1);
    expect(last?.kind === 'return' ? last.value.type.name : 'void', name).toBe(returnType.name);
  }
});

const sampleArguments = ({ name, parameters }) =>
  parameters.map(({ type }, i) => ({
    type,
    values: Array.from({ length: type.components }, (_, k) =>
      type.scalar === 'bool'
        ? k % 2
        : /int/.test(type.scalar)
          ? 1 + i + k
          : (name === 'acosh' ? 1.125 : 0.125) + i + k * k * 0.0625,
    ),
  }));

test('every foldable overload folds', () => {
  for (const signature of signatures().filter(({ foldable }) => foldable)) {
    expect(evaluateBuiltin(signature, sampleArguments(signature)), signature.name).toHaveLength(
      signature.returnType.components,
    );
  }
});

test('a body agrees with the direct evaluator of its function', () => {
  let compared = 0;
  for (const signature of signatures().filter(({ foldable, body }) => foldable && body)) {
    const args = sampleArguments(signature);
    for (const [i, value] of (evaluateOperation(signature.operation, signature.returnType, args) ?? []).entries()) {
      expect(interpretBody(signature.body(), args)[0][i], signature.name).toBeCloseTo(value, 4);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(300);
});
