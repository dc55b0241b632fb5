import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readPages } from './pages';

// The examples for bundlers and browsers are run by the tests of the apps and of `tools/conformance`.
const RUN_ELSEWHERE = /^apps\/|^tools\/|^docs\/(bundlers|cli|webgl-to-webgpu)\.md$/;

const examples = readPages()
  .filter(({ path }) => !RUN_ELSEWHERE.test(path))
  .flatMap(({ path, tokens }) =>
    tokens.filter(({ type, lang }) => type === 'code' && lang === 'js').map(({ text }, i) => [path, i + 1, text]),
  );

test.each(examples)('%s: example %i runs on the built packages, and prints what it says', (_, __, code) => {
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  });
  expect(printed).not.toBe('');
  const closingComments = /(?:\n\/\/ .*)*$/.exec(code)[0].split('\n// ').slice(1);
  for (const line of closingComments) expect(printed).toContain(line);
});

test('each package has an example', () => {
  const withExample = new Set(examples.map(([path]) => path));
  const readmes = readPages().filter(({ path }) => path.startsWith('packages/'));
  expect(readmes.length).toBeGreaterThan(0);
  expect(readmes.filter(({ path }) => !withExample.has(path))).toEqual([]);
});
