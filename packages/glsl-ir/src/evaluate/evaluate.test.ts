import { describe, expect, test } from 'vitest';
import { builtinType, FLOAT, VEC2 } from '../types/builtin-types';
import { arrayOf } from '../types/type';
import { evaluateChild, evaluateConstruct } from './composites';
import { evaluateOperation } from './operations';
import { evaluateBinary, evaluateUnary } from './operators';

const value = (type, ...values) => ({ type: builtinType(type), values });
const scalars = (type, a, operator, b) =>
  evaluateBinary(operator, builtinType(type), value(type, a), value(type, b))[0];
const construct = (type, ...args) => evaluateConstruct(builtinType(type), args);

describe('operators', () => {
  test.each([
    ['float', 16777216, '+', 1, 16777216],
    ['double', 16777216, '+', 1, 16777217],
    ['float', 1, '/', 0, Infinity],
    ['int', 0x7fffffff, '+', 1, -0x80000000],
    ['int', 0x7fffffff, '*', 0x7fffffff, 1],
    ['uint', 0xffffffff, '*', 0xffffffff, 1],
    ['uint', 0, '-', 1, 0xffffffff],
    ['int', -7, '/', 2, -3],
    ['int', -7, '%', 2, -1],
    ['int', -0x80000000, '/', -1, -0x80000000],
    ['int', 1, '/', 0, 0],
    ['uint', 1, '%', 0, 0],
    ['int', -8, '>>', 1, -4],
    ['uint', 0x80000000, '>>', 31, 1],
    ['uint', 1, '<<', 31, 0x80000000],
    ['bool', 1, '^^', 1, 0],
  ])('%s: %d %s %d is %d', (type, a, operator, b, result) => expect(scalars(type, a, operator, b)).toBe(result));

  test('negation wraps, and an integer has no negative zero', () => {
    expect(evaluateUnary('-', value('uvec2', 1, 0))).toEqual([0xffffffff, 0]);
    expect(evaluateUnary('-', value('int', 0))).toEqual([0]);
  });

  test('a scalar meets every component', () => {
    expect(evaluateBinary('-', VEC2, value('float', 5), value('vec2', 1, 2))).toEqual([4, 3]);
  });

  test('NaN equals nothing, and the zeros equal each other', () => {
    expect(evaluateBinary('!=', builtinType('bool'), value('vec2', 1, NaN), value('vec2', 1, NaN))).toEqual([1]);
    expect(evaluateBinary('==', builtinType('bool'), value('float', 0), value('float', -0))).toEqual([1]);
  });

  test('matrices multiply as in linear algebra', () => {
    const m = value('mat2x3', 1, 2, 3, 4, 5, 6);
    expect(evaluateBinary('*', builtinType('vec3'), m, value('vec2', 1, 10))).toEqual([41, 52, 63]);
    expect(evaluateBinary('*', VEC2, value('vec3', 1, 10, 100), m)).toEqual([321, 654]);
    expect(evaluateBinary('*', builtinType('mat2'), value('mat3x2', 1, 0, 0, 1, 1, 1), m)).toEqual([4, 5, 10, 11]);
  });
});

describe('constructors', () => {
  test('convert, and drop what is left over', () =>
    expect(construct('ivec3', value('bool', 1), value('vec3', -1.5, 2.5, 9))).toEqual([1, -1, 2]));
  test('repeat a scalar', () => expect(construct('bvec2', value('float', 0.5))).toEqual([1, 1]));
  test('keep the bits between int and uint', () => expect(construct('int', value('uint', 0xffffffff))).toEqual([-1]));
  test('saturate a float that is too large', () =>
    expect(construct('int', value('float', 1e20))).toEqual([0x7fffffff]));
  test('put a scalar on the diagonal', () => expect(construct('mat2x3', value('int', 2))).toEqual([2, 0, 0, 0, 2, 0]));
  test('pad a matrix with the identity', () =>
    expect(construct('mat3', value('mat2', 1, 2, 3, 4))).toEqual([1, 2, 0, 3, 4, 0, 0, 0, 1]));
  test('take a vector from a matrix', () => expect(construct('vec3', value('mat2', 1, 2, 3, 4))).toEqual([1, 2, 3]));
});

test('an index out of range gives the nearest element', () => {
  const array = { type: arrayOf(VEC2, 2), values: [1, 2, 3, 4] };
  expect([-1, 1, 7].map((index) => evaluateChild(array, index))).toEqual([
    [1, 2],
    [3, 4],
    [3, 4],
  ]);
});

test('ldexp flushes a subnormal float to a zero of its sign', () => {
  expect(evaluateOperation('ldexp', VEC2, [value('vec2', -0.5, 0.5), value('ivec2', -127, -125)])).toEqual([
    -0,
    2 ** -126,
  ]);
});

test('an operation that is not known gives nothing', () => {
  expect(evaluateOperation('constructor', FLOAT, [value('float', 1)])).toBeUndefined();
});
