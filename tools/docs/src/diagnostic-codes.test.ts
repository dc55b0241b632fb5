import { expect, test } from 'vitest';
import { codesInSource } from './diagnostic-codes';
import { readPages } from './pages';

const pages = readPages();
const codes = codesInSource();

test('the manual names every diagnostic code', () => {
  const manual = pages.map(({ text }) => text).join('\n');
  expect(codes.size).toBeGreaterThan(100);
  expect([...codes].filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});

test('docs/diagnostics.md lists only codes that the source has', () => {
  const { text } = pages.find(({ path }) => path === 'docs/diagnostics.md');
  const listed = [...text.slice(text.indexOf('\n## ')).matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, code]) => code);
  expect(listed.length).toBeGreaterThan(100);
  expect(listed.filter((code) => !codes.has(code))).toEqual([]);
});
