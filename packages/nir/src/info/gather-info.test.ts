import { expect, it } from 'vitest';
import { optimized, programOf } from '../testing/from-source';
import { gatherInfo } from './gather-info';

const infoOf = (stage, source) => gatherInfo(programOf({ [stage]: source }).shaders[0]);
const fragment = (declarations, color) =>
  infoOf('fragment', `${declarations} out vec4 o; void main() { o = ${color}; }`);

it.each([
  ['none', '', 'vec4(1)', 0],
  ['one sampler', 'uniform sampler2D s;', 'texture(s, vec2(0))', 1],
  ['an array', 'uniform sampler2D s[3];', 'texture(s[2], vec2(0))', 3],
  ['part of an array', 'uniform sampler2D s[3];', 'texture(s[1], vec2(0))', 2],
  ['a dynamic index', 'uniform sampler2D s[3]; uniform int i;', 'texture(s[i], vec2(0))', 3],
  ['a binding', 'layout(binding = 4) uniform sampler2D s;', 'texture(s, vec2(0))', 5],
])('counts textures up to the highest in use: %s', (_, declarations, color, count) =>
  expect(fragment(declarations, color).numTextures).toBe(count),
);

it('counts each kind of buffer and images apart, and loose uniforms not at all', () => {
  const declarations =
    'uniform float x; uniform U { float u; } us[2]; buffer B { float b; }; layout(binding = 1) uniform atomic_uint c, d; layout(rgba8) uniform image2D i;';
  expect(
    fragment(declarations, 'imageLoad(i, ivec2(x, us[1].u)) + b + float(atomicCounter(c) + atomicCounter(d))'),
  ).toMatchObject({ numUbos: 2, numSsbos: 1, numAbos: 1, numImages: 1, numTextures: 0 });
});

it('names every slot of a matrix or an array, and system values apart', () => {
  const info = infoOf(
    'vertex',
    'layout(location = 9) in mat2 m; layout(location = 1) out float f[2]; void main() { f[0] = m[0].x; gl_ClipDistance[0] = float(gl_VertexID); }',
  );
  expect(info).toMatchObject({
    name: 'test.vertex',
    inputsRead: ['location9', 'location10'],
    systemValuesRead: ['gl_VertexID'],
    usesClipDistanceOut: true,
    separateShader: true,
  });
  expect(info.outputsWritten).toEqual(['gl_ClipDistance', 'location1', 'location2']);
  expect(JSON.parse(JSON.stringify(info))).toEqual(info);
});

it('describes each stage', () => {
  const geometry = infoOf(
    'geometry',
    'layout(lines, invocations = 2) in; layout(points, max_vertices = 5) out; void main() { gl_Position = gl_in[1].gl_Position; EmitVertex(); }',
  );
  expect(geometry).toMatchObject({
    inputsRead: ['gl_Position'],
    geometry: { verticesOut: 5, invocations: 2, inputPrimitive: 'lines', outputPrimitive: 'points' },
  });
  expect(infoOf('tess-evaluation', 'layout(quads, cw) in; void main() {}').tessellation).toEqual({
    primitive: 'quads',
    spacing: 'equal_spacing',
    winding: 'cw',
    pointMode: false,
  });
  expect(infoOf('fragment', 'void main() { gl_FragDepth = 0.5; discard; }').fragment).toMatchObject({
    usesDiscard: true,
    writesDepth: true,
    earlyFragmentTests: false,
  });
  expect(
    infoOf('compute', 'layout(local_size_x = 8) in; shared vec4 s[8]; void main() { s[0].x = 1.0; }').compute,
  ).toEqual({ workgroupSize: [8, 1, 1], sharedMemorySize: 128 });
});

it('forgets what the optimiser removed', () => {
  const source =
    'uniform sampler2D s; out vec4 o; void main() { float k = 0.0; o = vec4(1); if (k > 1.0) o = textureGather(s, vec2(0)); }';
  expect(infoOf('fragment', source)).toMatchObject({ usesTextureGather: true, numTextures: 1 });
  expect(gatherInfo(optimized(programOf({ fragment: source }))[0])).toMatchObject({
    usesTextureGather: false,
    numTextures: 0,
  });
});
