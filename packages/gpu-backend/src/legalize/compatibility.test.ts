import { expect, it } from 'vitest';
import { legalized } from './testing/legalized';

const old = (declarations, body) => `#version 150 compatibility\n${declarations} void main() { ${body} }`;
const slots = (list) => list.map(({ name, location, locationCount }) => `${name} ${location}+${locationCount}`);

it('makes attributes of built-in inputs, and a uniform of the matrix that ftransform uses', () => {
  const { layout, run } = legalized({ vertex: old('attribute vec4 shift;', 'gl_Position = ftransform() + shift;') });
  expect(slots(layout.attributes)).toEqual(['shift 0+1', 'gl_Vertex 1+1']);
  const [{ name, initializer }] = layout.buffers[0].members;
  expect([name, initializer.join('')]).toEqual(['gl_ModelViewProjectionMatrix', '1000010000100001']);
  const uniforms = initializer.map((scalar) => scalar * 2);
  expect(run({ gl_Vertex: [1, 2, 3, 3], shift: [1, 0, 0, 0], uniforms }).gl_Position).toEqual([3, 4, 6, 6]);
});

it('starts the depth range as GL does', () => {
  const { layout } = legalized({ fragment: old('', 'gl_FragColor = vec4(gl_DepthRange.diff);') });
  expect(layout.buffers[0].members.map(({ name, initializer }) => `${name} ${initializer}`)).toEqual([
    'gl_DepthRange.near 0',
    'gl_DepthRange.far 1',
    'gl_DepthRange.diff 1',
  ]);
});

it("gives both sides of a built-in varying one location and length, after the author's", () => {
  const { layout, shader } = legalized({
    vertex: old('varying float v;', 'v = 1.0; gl_FrontColor = gl_TexCoord[0] = vec4(1);'),
    fragment: old('varying float v;', 'gl_FragColor = gl_Color * gl_TexCoord[2] * v * gl_FogFragCoord;'),
  });
  expect(slots(layout.varyings)).toEqual(['v 0+1', 'gl_FrontColor 1+1', 'gl_FogFragCoord 2+1', 'gl_TexCoord 3+3']);
  const inputs = shader.globals.filter(({ mode }) => mode === 'in');
  expect(Object.fromEntries(inputs.map(({ name, location }) => [name, location]))).toEqual({
    v: 0,
    gl_Color: 1,
    gl_FogFragCoord: 2,
    gl_TexCoord: 3,
  });
});

it('gives them fixed locations in separable programs', () => {
  const written = legalized({ vertex: old('', 'gl_FrontColor = gl_TexCoord[0] = vec4(1);') });
  const read = legalized({ fragment: old('', 'gl_FragColor = gl_TexCoord[0];') });
  expect(slots(written.layout.varyings)).toEqual(['gl_FrontColor 16+1', 'gl_TexCoord 22+1']);
  expect(slots(read.layout.varyings)).toEqual(['gl_TexCoord 22+1']);
});

it('clamps vertex colours', () => {
  const { run } = legalized({ vertex: old('', 'gl_FrontColor = gl_Color;') });
  expect(run({ gl_Color: [-1, 0.5, 2, 1] }).gl_FrontColor).toEqual([0, 0.5, 1, 1]);
});

it('lists gl_FragData up to the last element that is written', () => {
  const { layout } = legalized({ fragment: old('', 'gl_FragData[2] = vec4(1);') });
  expect(slots(layout.outputs)).toEqual(['gl_FragData 0+3']);
});

it('sends gl_FragColor to as many targets as are asked for', () => {
  const { run } = legalized({ fragment: old('', 'gl_FragColor = vec4(1, 2, 3, 4);') }, { fragColorTargets: 2 });
  expect(run()).toEqual({ gl_FragColor: [1, 2, 3, 4, 1, 2, 3, 4] });
});
