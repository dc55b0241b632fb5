import { expect, test } from 'vitest';
import { readFileName, stageWordInSource } from './stage';

test.each([
  ['a.vert', 'a', 'vertex'],
  ['a.b.FS', 'a.b', 'fragment'],
  ['a.tesc.glsl', 'a', 'tess-control'],
  ['a.glsl.geom', 'a', 'geometry'],
  ['a_frag.GLSL', 'a', 'fragment'],
  ['vertex.glsl', '', 'vertex'],
  ['a.vp', 'a', 'vertex'],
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
