import { expect, test } from 'vitest';
import { buildProgram } from '../routes';
import { Scalar } from './arithmetic';
import { shownBy, toleranceOf } from './coverage';
import { StageModel } from './stage-model';

function modelOf(body) {
  const shaders = [
    { stage: 'vertex', source: '#version 300 es\nout float v; void main() { v = 1.0; gl_Position = vec4(1); }' },
    {
      stage: 'fragment',
      source: `#version 300 es
        precision highp float; precision highp int;
        uniform float x, y; uniform int n; uniform highp sampler2D map; in float v; out float result;
        void main() { ${body} }`,
    },
  ];
  return new StageModel(buildProgram({ api: 'webgl2', shaders }).stages[1]);
}

const varying = new Map([['v', [new Scalar(0.5, 0, 0.75, 0.5)]]]);
const invoke = (model, x = 0, y = 0, n = 0) => model.run({ x: [x], y: [y], n: [n], map: [0] }, varying, 'floats');
const resultOf = (expression, ...inputs) =>
  invoke(modelOf(`result = ${expression};`), ...inputs).outputs.get('result')[0];

test.each([
  ['pow(x, y)', -2, 2],
  ['pow(x, y)', 0, 0],
  ['sqrt(x)', -1, 0],
  ['x / y', 1, 0],
  ['0.0 * log(x)', 0, 0],
  ['asin(x)', 1.5, 0],
  ['atan(x, y)', 0, 0],
  ['clamp(0.5, x, y)', 1, 0],
  ['smoothstep(x, y, 0.5)', 1, 1],
  ['normalize(vec2(x, y)).x', 0, 0],
  ['exp(x)', 100, 0],
  ['float(uint(x))', -1, 0],
  ['float(int(x) % int(y))', -3, 2],
  ['float(1 << int(x))', 32, 0],
  ['texelFetch(map, ivec2(x, y), 0).x', 99, 0],
])('%s is undefined at %d, %d', (expression, x, y) => expect(toleranceOf(resultOf(expression, x, y))).toBe(Infinity));

test('a bound is a few places of the result, whatever its size', () => {
  for (const x of [1e-6, 1, -1e6]) {
    const result = resultOf('x * y + x', x, 0.3);
    expect(result.value / x).toBeCloseTo(1.3);
    expect(toleranceOf(result) / Math.abs(x)).toBeLessThan(2e-6);
  }
});

test('a step widens the bound only where rounding could cross it', () => {
  expect(resultOf('floor(x / y)', 7, 3).error).toBe(0);
  expect(resultOf('floor(x / y)', 6, 3).error).toBe(1);
  expect(resultOf('floor(x / y)', 6, 2).error).toBe(0);
});

test('a choice that rounding decides is bounded by the distance between its two results', () => {
  expect(resultOf('x / y < 2.0 ? 0.5 : 0.75', 6, 3).error).toBe(0.25);
});

test('a hash of sin is known only to lie in its range', () => {
  expect(resultOf('fract(sin(x) * 43758.5) / 256.0', 2).error).toBeCloseTo(1 / 256, 5);
});

test('an invocation stops at a branch that rounding decides, an index out of range, or an endless loop', () => {
  const branch = modelOf('if (x / y < 2.0) discard; result = 1.0;');
  expect([5, 6, 7].map((x) => invoke(branch, x, 3).end)).toEqual(['discarded', 'undecided', 'returned']);
  expect(invoke(modelOf('result = vec2(x, y)[n];'), 0, 0, 2).end).toBe('undecided');
  expect(invoke(modelOf('for (int i = 0; i < 4; i += n) result = x;')).end).toBe('endless');
  expect(invoke(modelOf('if (n == 0) discard; for (int i = 0; i < 4; i += n) result = x;')).end).toBe('endless');
});

test('a derivative is undefined once a neighbour has taken another branch', () => {
  const model = modelOf('if (v < x) result = dFdx(v * v);');
  expect(invoke(model, 1).outputs.get('result')[0]).toMatchObject({ value: 0.3125, error: 0 });
  expect(invoke(model, 0.6).outputs.get('result')[0].error).toBe(Infinity);
});

test('an operation shows only where it has an effect', () => {
  const model = modelOf('result = max(x * 3.0, y);');
  const shown = (x, y) => {
    const invocation = invoke(model, x, y);
    return shownBy(invocation, invocation.outputs.get('result')).size;
  };
  expect([shown(1, 1), shown(1, 9)]).toEqual([3, 1]);
});
