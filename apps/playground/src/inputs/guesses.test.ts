import { expect, test } from 'vitest';
import { readStartValues } from '../pipeline/start-values';
import { guessFeed } from './feeds';
import { guessPart } from './geometry';
import { shapeOf } from './shape';

test('an attribute whose name says nothing gets the position', () =>
  expect(['aTextureCoord', 'context'].map(guessPart)).toEqual(['uv', 'position']));

test.each([
  ['float', 'u_time', 'time'],
  ['vec2', 'u_time', undefined],
  ['float', 'lifetime', undefined],
  ['float', 'opacity', undefined],
  ['vec2', 'u_resolution', 'canvas size'],
  ['mat4', 'uMVMatrix', 'model, view'],
  ['mat3', 'uNMatrix', 'model'],
  ['mat2', 'uMVMatrix', undefined],
])('a %s named %s is fed %s', (type, name, feed) => expect(guessFeed(name, shapeOf(type))).toBe(feed));

test.each([
  ['vec3', 1, '// = vec3(1, 0, 0)', [1, 0, 0]],
  ['vec2', 1, '// vec2(0.5)', [0.5, 0.5]],
  ['vec2', 1, '/* = -1., 2.5e1 */', [-1, 25]],
  ['float', 1, '// = 1e-3', [Math.fround(0.001)]],
  ['float', 1, '// = 1.0 / 4.0;', [0.25]],
  ['float', 1, '// = 2 metres a second', [2]],
  ['bool', 1, '// = false', [0]],
  ['vec2', 2, '// = 1, 2, 3, 4', [1, 2, 3, 4]],
  ['float', 1, '// 3 is too many', undefined],
])('a %s of size %d with %s starts at %j', (type, size, comment, values) => {
  const sources = { vertex: '', fragment: `uniform ${type} x; ${comment}` };
  expect(readStartValues(sources, [{ name: 'x', type, size }]).get('x')).toEqual(values);
});
