import { forEachInstruction, mainOf } from '@tepui/nir';
import { expect, it } from 'vitest';
import { fragment } from '../testing/program';
import { legalized } from './testing/legalized';

const vertex =
  'layout(location = 0) in vec4 p; void main() { gl_Position = p; if (p.x > 0.0) return; gl_Position.x = 9.0; }';
const p = [1, 2, -1, 3];

it.each([
  ['gl', 'spirv', 'offscreen', [1, 2, 1, 3], 'cw'],
  ['gl', 'spirv', 'canvas', [1, -2, 1, 3], 'ccw'],
  ['gl', 'wgsl', 'offscreen', [1, -2, 1, 3], 'cw'],
  ['gl', 'wgsl', 'canvas', [1, 2, 1, 3], 'ccw'],
  ['vulkan', 'spirv', 'canvas', p, 'ccw'],
  ['vulkan', 'wgsl', 'offscreen', [1, -2, -1, 3], 'ccw'],
])(
  'converts a position from %s to %s, %s, even on an early return',
  (api, target, orientation, position, frontFace) => {
    const { run, layout } = legalized({ api, vertex }, { target, orientation });
    expect([run({ p }).gl_Position, layout.frontFace]).toEqual([position, frontFace]);
  },
);

it('chooses the orientation by a uniform', () => {
  const { run, layout } = legalized({ vertex }, { orientation: 'uniform' });
  expect(layout.buffers[0].members).toEqual([{ name: 'gl_DrawsToCanvas', type: 'bool', offset: 0 }]);
  expect([0, 1].map((onCanvas) => run({ p, uniforms: [onCanvas] }).gl_Position[1])).toEqual([2, -2]);
});

it('converts only in the last stage before the rasteriser', () => {
  const geometry = `layout(points) in; layout(points, max_vertices = 2) out;
    void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); EmitVertex(); }`;
  const halvings = [];
  const lower = (shader) => {
    forEachInstruction(mainOf(shader).body, ({ op }) => op === 'mul' && halvings.push(shader.stage));
  };
  legalized({ vertex, geometry }, { lower });
  expect(halvings).toEqual(['geometry', 'geometry']);
});

it.each([
  ['', 'offscreen', [0.5, 2.5]],
  ['', 'canvas', [0.5, 7.5]],
  ['origin_upper_left', 'offscreen', [0.5, 7.5]],
  ['origin_upper_left', 'canvas', [0.5, 2.5]],
  ['pixel_center_integer', 'canvas', [0, 7]],
])('gives gl_FragCoord with "%s", %s', (qualifier, orientation, xy) => {
  const source = fragment(qualifier && `layout(${qualifier}) in vec4 gl_FragCoord;`, 'o = gl_FragCoord;');
  const { run } = legalized(source, { orientation });
  expect(run({ gl_FragCoord: [0.5, 2.5, 0.25, 1], uniforms: [10] }).o).toEqual([...xy, 0.25, 1]);
});

it.each([
  ['offscreen', [0.75, 0.125]],
  ['canvas', [0.25, 0.875]],
])("keeps GL's direction of a point's coordinates and a sample's position, %s", (orientation, ys) => {
  const { run } = legalized(fragment('', 'o.xy = vec2(gl_PointCoord.y, gl_SamplePosition.y);'), { orientation });
  expect(run({ gl_PointCoord: [0, 0.25], gl_SamplePosition: [0, 0.125] }).o.slice(0, 2)).toEqual(ys);
});

it.each([
  ['offscreen', []],
  ['canvas', ['dFdy']],
])('negates vertical derivatives on a canvas alone: %s', (orientation, expected) => {
  const { shader } = legalized(fragment('in float v;', 'o = vec4(dFdx(v), dFdy(v), fwidth(v), 0);'), { orientation });
  const negated = mainOf(shader).body.filter(({ op }) => op === 'neg');
  expect(negated.map(({ args }) => args[0].op)).toEqual(expected);
});
