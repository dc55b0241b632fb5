import { readFileSync } from 'node:fs';
import { createProject } from '@tepui/shader-build/testing/project';
import { expect, test } from 'vitest';
import { applySafeFixes } from './apply-fixes';

test('an insertion and a replacement at one place are both applied', () => {
  const path = createProject({ 'a.frag': 'one two' }).path('a.frag');
  const finding = (start, end, text) => ({ fixes: [{ isSafe: true, edits: [{ path, start, end, text }] }] });
  expect(applySafeFixes([finding(4, 7, 'three'), finding(4, 4, 'and ')], undefined)).toBe(2);
  expect(readFileSync(path, 'utf8')).toBe('one and three');
});
