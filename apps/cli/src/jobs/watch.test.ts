import { setTimeout } from 'node:timers/promises';
import { findPrograms } from '@tepui/shader-build/files/find-programs';
import { emptyFootprint, noteFile } from '@tepui/shader-build/files/footprint';
import { createProject, VERTEX } from '@tepui/shader-build/testing/project';
import { expect, test } from 'vitest';
import { waitForChange } from './watch';

test('a shader that is made during a build ends the wait after it', async () => {
  const { root, write } = createProject({ 'a.vert': VERTEX });
  const footprint = emptyFootprint();
  findPrograms([root], { reading: { footprint }, onError: expect.unreachable });
  write('b.vert', VERTEX);
  await expect(waitForChange(footprint)).resolves.toBeUndefined();
});

test('a new include is seen though a package was sought at the top of the disk', async () => {
  const { path, write } = createProject({});
  const footprint = emptyFootprint();
  for (const sought of [path('lib/c.glsl'), '/node_modules/lib/c.glsl']) noteFile(footprint, sought);
  const events = [];
  const waiting = waitForChange(footprint).then(() => events.push('woken'));
  await setTimeout(200);
  events.push('written');
  write('lib/c.glsl', 'vec4 C;');
  await waiting;
  expect(events).toEqual(['written', 'woken']);
});
