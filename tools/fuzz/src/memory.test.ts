import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHAPES } from './shapes';

function runUnderSmallHeap(task) {
  const script = join(import.meta.dirname, 'testing/memory.ts');
  const flags = ['--max-old-space-size=512', '--expose-gc', '--import=tsx'];
  return JSON.parse(execFileSync(process.execPath, [...flags, script, task], { encoding: 'utf8' }));
}

test('each limit is reached within a 512 MB heap', () => {
  expect(runUnderSmallHeap('limits')).toEqual(Object.values(SHAPES).flatMap(({ exceeds }) => exceeds?.[1] ?? []));
});

test('10,000 different shaders leave nothing behind', () => {
  // Each has names of 400 characters, so keeping a single one would show.
  expect(runUnderSmallHeap('retention').bytesPerShader).toBeLessThan(200);
}, 180_000);
