import { expect, test } from 'vitest';
import { channel, library, program } from '../../testing/from-source';

/** The first channel of a lookup, as a function of `vec4 p`. */
function lookup(type, expression, texture) {
  const { f } = library(`float f(${type} s, vec4 p) { return vec4(${expression}).x; }`).functions;
  return (...p) => f(texture, [...p, 0, 0, 0, 0].slice(0, 4));
}
const flat = (texture) => lookup('sampler2D', 'textureLod(s, p.xy, p.z)', texture);
const ROW = { width: 4, data: [0, 1, 2, 3] };

test.each([
  ['repeat', [3, 0, 1]],
  ['clamp', [0, 3, 3]],
  ['mirror', [0, 3, 2]],
])('%s wraps as in GL', (wrap, expected) => {
  expect([-0.1, 1.1, 1.3].map((x) => flat({ ...ROW, wrap, filter: 'nearest' })(x))).toEqual(expected);
});

test('linear filtering blends neighbours, across the edge if it repeats', () => {
  expect([flat(ROW)(0.5), flat(ROW)(0), flat({ ...ROW, wrap: 'clamp' })(0), flat(ROW)(NaN)]).toEqual([
    1.5, 1.5, 0, 1.5,
  ]);
  expect(lookup('sampler3D', 'texture(s, p.xyz)', { width: 1, depth: 2, data: [0, 8] })(0, 0, 0.375)).toBe(2);
});

test('bytes stand for 0 to 1, absent channels are 0 and 1, and no texture is opaque black', () => {
  const { functions, setUniforms } = library('uniform sampler2D s; vec4 f() { return texture(s, vec2(0.5)); }');
  expect(functions.f()).toEqual([0, 0, 0, 1]);
  setUniforms({ s: { width: 1, data: new Uint8Array([255, 51]) } });
  expect(functions.f()).toEqual([1, Math.fround(0.2), 0, 1]);
});

test('mipmaps are given or made, and blended or chosen', () => {
  const given = { ...ROW, mipmaps: [[10, 10], [20]] };
  expect([1, 1.25, 9].map((lod) => flat(given)(0, 0, lod))).toEqual([10, 12.5, 20]);
  expect([1.5, 1.6].map((lod) => flat({ ...given, mipmapFilter: 'nearest' })(0, 0, lod))).toEqual([10, 20]);
  expect([1, 2].map((lod) => flat({ ...ROW, mipmaps: true })(0.25, 0, lod))).toEqual([0.5, 1.5]);
  expect([0, 1].map((lod) => flat({ ...ROW, magFilter: 'nearest' })(0.5, 0, lod))).toEqual([2, 1.5]);
});

test("a fragment's level comes from its quad", () => {
  const { draw, setUniforms } = program({
    fragment: `uniform sampler2D s; out vec4 o; void main() { vec2 p = vec2(gl_FragCoord.x / 2.0, 0);
      o = vec4(texture(s, p).x, texture(s, p, 1.0).x, textureGrad(s, p, vec2(1, 0), vec2(0)).x, textureQueryLod(s, p).y); }`,
  });
  setUniforms({ s: { ...ROW, mipmaps: [[10, 10], [20]] } });
  expect([...draw({ width: 1, height: 1, format: 'float' }).targets[0]]).toEqual([10, 20, 20, 1]);
});

test('a layer is rounded and clamped', () => {
  const layered = lookup('sampler2DArray', 'texture(s, p.xyz)', { width: 1, depth: 3, data: [5, 6, 7] });
  expect([-1, 0.6, 9].map((layer) => layered(0, 0, layer))).toEqual([5, 6, 7]);
});

test('a cube has six faces, and no seams', () => {
  const cube = lookup('samplerCube', 'texture(s, p.xyz)', {
    width: 2,
    height: 2,
    data: [0, 1, 2, 3, 4, 5].flatMap((face) => Array(4).fill(face)),
  });
  expect([cube(1), cube(-1), cube(0, 1), cube(0, -1), cube(0, 0, 1), cube(0, 0, -1)]).toEqual([0, 1, 2, 3, 4, 5]);
  expect([cube(1, 1), cube(-1, 0, 1), cube(1, 1, 1)]).toEqual([1, 2.5, 2]);
  const texels = lookup('samplerCube', 'texture(s, p.xyz)', {
    width: 2,
    height: 2,
    data: [...Array(24).keys()],
    filter: 'nearest',
  });
  expect([texels(1, 0.5, -0.5), texels(0.5, 1, 0.5), texels(0.5, -0.5, -1)]).toEqual([1, 11, 22]);
});

test("a quad has one level of a cube, from its steps over the cube's surface", () => {
  const { runFragment, setUniforms } = program({
    fragment: 'uniform samplerCube s; in vec3 to; out float o; void main() { o = textureQueryLod(s, to).y; }',
  });
  setUniforms({ s: { width: 8, height: 8, data: new Float32Array(6 * 64) } });
  const level = (to, right) => runFragment({ to }, { right: { to: right } }).outputs.o;
  expect(level([0, 0, 1], [0, 0, 9])).toBe(-Infinity);
  expect(level([0, 0, 2], [1, 0, 2])).toBe(1);
  expect(level([0, 0, 1], [0.5, 0.5, 1])).toBe(2);
  // A quarter of a face up to the edge, and a quarter beyond it.
  expect(level([0.5, 0, 1], [1, 0, 0.5])).toBe(2);
});

test('a shadow lookup compares, then filters', () => {
  const depths = { width: 2, data: [0.2, 0.8] };
  expect(lookup('sampler2DShadow', 'texture(s, p.xyz)', depths)(0.375, 0, 0.5)).toBe(0.25);
  expect(lookup('sampler2DShadow', 'textureProj(s, p)', { ...depths, compare: 'greater' })(0.75, 0, 1, 2)).toBe(0.75);
});

test('texels are fetched, gathered, offset and measured', () => {
  const { f } = library(`ivec4[3] f(isampler2D s) { return ivec4[](textureGather(s, vec2(0.5)),
    ivec4(texelFetch(s, ivec2(1, 0), 0).x, texelFetch(s, ivec2(2, 0), 0).x, textureSize(s, 0)),
    textureOffset(s, vec2(0.4), ivec2(0, 1))); }`).functions;
  expect(f({ width: 2, height: 2, data: new Uint8Array([1, 2, 3, 4]) })).toEqual([
    [3, 4, 2, 1],
    [2, 0, 2, 2],
    [3, 0, 0, 1],
  ]);
});

test("Vulkan's samplers are set apart from their textures", () => {
  const { draw, setUniforms } = program({
    api: 'vulkan',
    fragment: `layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s; layout(location = 0) out float o;
      void main() { o = texture(sampler2D(t, s), vec2(0.5)).x; }`,
  });
  const drawn = (uniforms) => {
    setUniforms(uniforms);
    return channel(draw({ width: 1, height: 1, format: 'float' }))[0];
  };
  expect([drawn({ t: ROW }), drawn({ s: { filter: 'nearest' } })]).toEqual([1.5, 2]);
});

test.each([
  [{ width: 2, data: [1, 2, 3] }, 'its 2 texels take 1 to 4 numbers each, not 3 in all'],
  [{ ...ROW, mipmaps: [[1]] }, 'its level 1 takes 2 numbers, not 1'],
  [{ ...ROW, wrap: 'reapeat' }, "option 'wrap' must be"],
  [{ data: [1] }, "option 'width' must be"],
  [0, 'takes an object with width, height and data, not 0'],
])('the texture %j throws', (texture, message) => expect(() => flat(texture)(0)).toThrow(message));
