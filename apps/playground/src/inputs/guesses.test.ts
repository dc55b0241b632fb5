import { expect, test } from 'vitest';
import { readStartValues } from '../pipeline/start-values';
import { guessFeed } from './feeds';
import { guessPart } from './geometry';
import { shapeOf } from './shape';

test.each(
  Object.entries({
    position: 'aVertexPosition a_pos vertex context',
    uv: 'aTextureCoord a_texcoord0 inUV uv2',
    normal: 'aVertexNormal NORMAL',
    color: 'aVertexColor aCol',
  }),
)('%s goes to %s', (part, names) => expect(new Set(names.split(' ').map(guessPart))).toEqual(new Set([part])));

test.each([
  ['float', 'time iTime u_time iGlobalTime TIME', 'time'],
  ['float', 'lifetime lifeTime timeScale u_runtime x', undefined],
  ['vec2', 'iResolution u_resolution screenSize', 'canvas size'],
  ['mat4', 'uMVMatrix modelViewMatrix', 'model, view'],
  ['mat4', 'uPMatrix u_projection', 'projection'],
  ['mat4', 'uVMatrix viewMatrix', 'view'],
  ['mat4', 'u_mvp worldViewProjection u_matrix', 'all three'],
  ['mat3', 'uNMatrix normalMatrix', 'model'],
  ['mat4', 'colorMatrix preview', undefined],
])('a %s named %s is fed %s', (type, names, feed) =>
  expect(new Set(names.split(' ').map((name) => guessFeed(name, shapeOf(type))))).toEqual(new Set([feed])),
);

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
