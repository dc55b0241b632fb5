import { expect, test } from 'vitest';
import { statedValues } from './stated-values';

test("a transition's comments give its uniforms their values", () => {
  const source = `uniform vec2 a, b; // = vec2(0.5, -1.0)\r
    uniform ivec2 steps /* = ivec2(4) */;
    uniform bool on; /* = true */
    uniform float other; // is 3.0`;
  expect(Object.fromEntries(statedValues('gl-transitions', source))).toEqual({
    a: [0.5, -1],
    b: [0.5, -1],
    steps: [4, 4, 4, 4],
    on: [1, 1, 1, 1],
  });
});
