import { expect, test } from 'vitest';
import { baseNameOf, stageOfFile } from './shader-file';
import { readFileName, stageWordInSource } from './stage';

test.each([
  ['a.vert', 'a', 'vertex'],
  ['a.b.FS', 'a.b', 'fragment'],
  ['a.tesc.glsl', 'a', 'tess-control'],
  ['a.glsl.geom', 'a', 'geometry'],
  ['a_frag.GLSL', 'a', 'fragment'],
  ['vertex.glsl', '', 'vertex'],
  ['a.vp', 'a', 'vertex'],
  ['a.rchit', 'a', 'closest-hit'],
  ['a.mesh.glsl', 'a', 'mesh'],
  ['skinned_mesh.glsl', 'skinned_mesh', undefined],
  ['miss.glsl', 'miss', undefined],
  ['noise.glsl', 'noise', undefined],
  ['defs.glsl', 'defs', undefined],
])('%s has the base %j and the stage %s', (name, base, stage) => {
  expect([readFileName(name)?.base, readFileName(name)?.stage]).toEqual([base, stage]);
});

test.each(['a.frag.wgsl', 'a.txt', 'frag', 'a.constructor'])('%s is no shader', (name) => {
  expect(readFileName(name)).toBeUndefined();
});

test('a pragma counts only outside comments', () => {
  expect(stageWordInSource('/*\n#pragma shader_stage(vertex)\n*/\r # pragma shader_stage( compute )')).toBe('compute');
});

test.each([
  ['fragmentShader.glsl', '', 'fragment'],
  ['vertexshader.glsl', '', 'vertex'],
  ['waterFragment.glsl', 'water', 'fragment'],
  ['waterfragment.glsl', 'water', 'fragment'],
  ['WaterVertexShader.glsl', 'Water', 'vertex'],
  ['water-fragment-shader.glsl', 'water', 'fragment'],
  ['waterFS.glsl', 'water', 'fragment'],
  ['VSWater.glsl', 'Water', 'vertex'],
  ['frag_water.glsl', 'water', 'fragment'],
  ['water.vert.300.glsl', 'water.300', 'vertex'],
  ['vShader.glsl', '', 'vertex'],
  ['water_tess_control.glsl', 'water', 'tess-control'],
  ['blurComputeShader.glsl', 'blur', 'compute'],
  ['waterPixelShader.shader', 'water', 'fragment'],
  ['water.glslf', 'water', 'fragment'],
  ['computeVelocity.glsl', 'computeVelocity', undefined],
  ['vert_mesh.glsl', 'mesh', 'vertex'],
  ['mesh.glsl', 'mesh', undefined],
  ['invert.glsl', 'invert', undefined],
  ['fragile.glsl', 'fragile', undefined],
])('%s, with a main, has the base %j and the stage %s', (path, base, stage) => {
  expect([baseNameOf(path), stageOfFile({ path, source: 'void main() {}' })]).toEqual([base, stage]);
});

test.each(['float noise() { return 0.0; } // void main() {}', 'void main() { gl_FragColor = vec4(1); }'])(
  'vertexNoise.glsl is no vertex shader if it holds %j',
  (source) => expect(stageOfFile({ path: 'vertexNoise.glsl', source })).toBeUndefined(),
);
