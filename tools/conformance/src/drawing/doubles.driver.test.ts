import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, run } from '../index';

afterAll(closeDrivers);

/** Lost entirely when added to 1 in a float. */
const TINY = 2 ** -40;

describe.each([
  ['source', true],
  ['spirv', true],
  ['spirv', false],
] as const)('doubles through %s, optimised: %s', (route, optimize) => {
  test.each([
    ['dvec2(x + 1.0lf, (x + 1.0lf) * 2)', [1 + TINY, 2 + 2 * TINY]],
    ['turn * dvec2(x, 1)', [3 + TINY, 4 + 2 * TINY]],
    ['(turn - x)[1]', [3 - TINY, 4 - TINY]],
    ['dvec2(mat2(turn + x)[0])', [1, 2]],
    ['mod(dvec2(-x, 7), 2.0lf)', [2 - TINY, 1]],
    ['clamp(dvec2(0, 5), x, 1 + x)', [TINY, 1 + TINY]],
    ['dvec2(unpackDouble2x32(1 + x))', [0x1000, 0x3ff00000]],
    ['dvec2(frexp(x * 3, exponent), exponent)', [0.75, -38]],
    ['dvec2(int(-2.5lf - x), bool(x))', [-2, 1]],
  ])('%s', async (expression, expected) => {
    const compute = `#version 450
      layout(local_size_x = 1) in;
      layout(std140, binding = 0) uniform In { double x; dmat2 turn; };
      layout(std430, binding = 0) buffer Out { dvec2 result; };
      void main() { int exponent; result = ${expression}; }`;
    const job = { dispatch: [1, 1, 1], uniforms: { x: TINY, turn: [1, 2, 3, 4] } } as const;
    expect((await run(route, { compute }, job, { emit: { optimize } })).values.result).toEqual(expected);
  });

  test('a dvec4 varying takes two locations and keeps its precision', async () => {
    const vertex = `#version 450
      in vec4 position; uniform double x; flat out dvec4 wide; out float after;
      void main() { gl_Position = position; wide = dvec4(1, 2, 3, 1 + x); after = 7.0; }`;
    const fragment = `#version 450
      uniform double x; flat in dvec4 wide; in float after; out vec4 color;
      void main() { color = vec4(wide.x, wide.z, (wide.w - 1) / x, after); }`;
    const { targets } = await run(
      route,
      { vertex, fragment },
      { uniforms: { x: TINY }, targets: ['rgba32f'] },
      { emit: { optimize } },
    );
    expect(targets[0]).toEqual([1, 3, 1, 7]);
  });
});
