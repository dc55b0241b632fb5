import { findPrograms } from '@tepui/shader-build/files/find-programs';
import { emptyFootprint } from '@tepui/shader-build/files/footprint';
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
