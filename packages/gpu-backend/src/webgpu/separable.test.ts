import { expect, test } from 'vitest';
import { layoutOf, versioned } from '../wgsl/testing/emit';
import { checkSeparable } from './index';

const vertex = (globals, value) =>
  layoutOf(versioned('450', { vertex: `${globals} void main() { gl_Position = ${value}; }` }));
const fragment = (globals, value, options = {}) =>
  layoutOf(versioned('450', { fragment: `${globals} out vec4 o; void main() { o = ${value}; }` }), options);

test('programs whose loose uniforms meet on a binding throw, until one is moved', () => {
  const first = vertex('uniform vec4 place;', 'place');
  expect(() => checkSeparable(first, fragment('uniform vec4 tint;', 'tint'))).toThrow('both at binding 0 of group 0');
  checkSeparable(first, fragment('uniform vec4 tint;', 'tint', { group: 1 }));
});

test('a block that both declare can share a binding', () => {
  const block = 'layout(binding = 2) uniform Scene { vec4 sun; };';
  expect(() => checkSeparable(vertex(block, 'sun'), fragment(block, 'sun'))).not.toThrow();
});

test('a varying that was given two locations throws', () => {
  const first = vertex('out vec4 a, b;', 'a = b = vec4(1)');
  expect(() => checkSeparable(first, fragment('in vec4 b;', 'b'))).toThrow(
    "'b' leaves the vertex program at location 1",
  );
  checkSeparable(first, fragment('in vec4 a, b;', 'a * b'));
});
