import { expect, test } from 'vitest';
import { channel, program } from '../../testing/from-source';

const QUAD = [-1, -1, 1, -1, -1, 1, 1, 1];
const passing = (qualifier = '', fragment = 'o = vec4(v, gl_FrontFacing, gl_FragCoord.zw);') =>
  program({
    vertex: `in vec4 at; in float a; ${qualifier} out float v; void main() { v = a; gl_Position = at; }`,
    fragment: `${qualifier} in float v; out vec4 o; void main() { ${fragment} }`,
  });
const strip = (attributes, rest?) => ({
  width: 2,
  height: 1,
  format: 'float',
  mode: 'triangle-strip',
  attributes,
  ...rest,
});

test('a fragment shader alone covers the target, with its inputs at the corners', () => {
  const { draw } = program({ fragment: 'in vec2 uv; out vec3 o; void main() { o = vec3(uv, gl_FragCoord.y); }' });
  const { targets } = draw({ width: 1, height: 2, attributes: { uv: [0, 0, 1, 0, 0, 1, 1, 1] } });
  expect(targets).toEqual([new Uint8ClampedArray([128, 64, 128, 0, 128, 191, 255, 0])]);
});

test('regions have the pixels of the whole, derivatives included', () => {
  const { draw } = program({
    fragment: 'out float o; void main() { o = dFdy(pow(gl_FragCoord.y, 2.0)) + gl_FragCoord.x; }',
  });
  const rows = (y, height) =>
    channel(draw({ width: 3, height: 5, format: 'float', region: { x: 0, y, width: 3, height } }));
  expect([...rows(0, 1), ...rows(1, 2), ...rows(3, 2)]).toEqual(rows(0, 5));
  expect(() => rows(4, 2)).toThrow('outside the target');
});

test.each([
  ['smooth', [1, 5]],
  ['noperspective', [2.5, 7.5]],
  ['flat', [0, 10]],
])('%s inputs are interpolated as they say', (qualifier, expected) => {
  const at = [-1, -1, 0, 1, 3, -3, 0, 3, -1, 1, 0, 1, 3, 3, 0, 3];
  expect(channel(passing(qualifier).draw(strip({ at, a: [0, 10, 0, 10] })))).toEqual(expected);
});

test('triangles that share an edge shade each pixel once', () => {
  const { draw, setBuffers } = program({
    vertex: 'in vec2 at; void main() { gl_Position = vec4(at, 0, 1); }',
    fragment:
      'layout(std430) buffer B { int n[]; }; void main() { n[int(gl_FragCoord.y) * 3 + int(gl_FragCoord.x)]++; }',
  });
  const counts = new Int32Array(9);
  setBuffers({ B: counts });
  const at = [0, 0, -1, -1, 0, -1, 1, -1, 1, 0, 1, 1, -1, 1];
  draw({ width: 3, height: 3, mode: 'triangle-fan', attributes: { at }, indices: [0, 1, 2, 3, 4, 5, 6, 1] });
  expect([...counts]).toEqual(Array(9).fill(1));
});

test('what is before the near plane or behind the eye is clipped', () => {
  const { draw } = passing();
  const sloping = [-1, -1, -3, 1, 1, -1, 1, 1, -1, 1, -3, 1, 1, 1, 1, 1];
  expect(channel(draw(strip({ at: sloping, a: 1 })), 2)).toEqual([0, 0.5]);
  const throughEye = [0, -2, 0, 1, 1, 0, 0, -0.25, 0, 2, 0, 1];
  expect(channel(draw(strip({ at: throughEye, a: 1 })))).toEqual([0, 1]);
});

test('clip and cull distances cut triangles', () => {
  const { draw } = program({
    vertex: `in vec2 at; in float kept;
      void main() { gl_Position = vec4(at, 0, 1); gl_ClipDistance[0] = at.x; gl_CullDistance[0] = kept; }`,
    fragment: 'out float o; void main() { o = gl_ClipDistance[0]; }',
  });
  expect([[1, 1, 1, -9], -1].map((kept) => channel(draw(strip({ at: QUAD, kept }))))).toEqual([
    [0, 0.5],
    [0, 0],
  ]);
});

test("Vulkan's depth starts at zero, and outputs can share a target", () => {
  const { draw } = program({
    api: 'vulkan',
    vertex: 'layout(location = 0) in vec2 at; void main() { gl_Position = vec4(at, at.x / 2.0, 1); }',
    fragment: `layout(location = 0, component = 2) out vec2 zw; layout(location = 0) out float x;
      void main() { x = gl_FragCoord.z; zw = vec2(3, 4); }`,
  });
  expect([...draw(strip({ at: QUAD })).targets[0]]).toEqual([0, 0, 0, 0, 0.25, 0, 3, 4]);
});

test('back faces can be culled', () => {
  const mirrored = { at: { data: QUAD.map((x, i) => (i % 2 ? x : -x)), size: 2 }, a: 7 };
  const first = (cull) => [...passing().draw(strip(mirrored, { cull })).targets[0].slice(0, 2)];
  expect([first('front'), first('back')]).toEqual([
    [7, 0],
    [0, 0],
  ]);
});

test('the depth test keeps the nearest instance', () => {
  const { draw } = program({
    vertex:
      'in vec2 at; in float z; flat out int id; void main() { id = gl_InstanceID; gl_Position = vec4(at, z, 1); }',
    fragment: 'flat in int id; layout(location = 1) out int o; void main() { o = id; }',
  });
  const call = strip({ at: QUAD, z: { data: [0, -0.5, 0.5], divisor: 1 } }, { instances: 3 });
  const tested = draw({ ...call, depthTest: true });
  expect([channel(draw(call), 0, 1), channel(tested, 0, 1), [...tested.depth]]).toEqual([
    [2, 2],
    [1, 1],
    [0.25, 0.25],
  ]);
});

test.each([
  [strip({ ta: QUAD }), "there is no attribute 'ta'"],
  [strip({ at: [1, 2, 3] }), "attribute 'at' has type vec4, so it takes 4 numbers for each vertex, not 3 in all"],
  [strip({ at: QUAD }, { count: 3 }), "attribute 'at' has 2 values, and so none at index 2"],
  [strip({}), "option 'count' is needed"],
  [{ width: 1 }, "option 'height' must be an integer"],
])('a wrong call throws', (call, message) => expect(() => passing().draw(call)).toThrow(message));
