import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { examplesIn, runsInNode } from './examples';
import { readPages } from './pages';

const examples = readPages()
  .filter(({ path }) => runsInNode(path))
  .flatMap(({ path, text }) => examplesIn(text).map((example, i) => [path, i + 1, example]));

test.each(examples)('%s: example %i runs on the built packages, and prints what it says', (_, __, { code, prints }) => {
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  });
  expect(printed).not.toBe('');
  for (const line of prints) expect(printed).toContain(line);
});
