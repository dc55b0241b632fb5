import { describe, expect, test } from 'vitest';
import { useTepui } from '../../../apps/cli/src/testing/tepui';
import { codesInDocs, codesInSource } from './diagnostic-codes';
import { readPages } from './pages';
import { COMMAND_EXAMPLES, EXAMPLES } from './testing/diagnostic-examples';

const TABLE = 'tools/docs/src/testing/diagnostic-examples.ts';

test('the source, the docs and the examples have the same codes', () => {
  const reported = codesInSource();
  const listed = codesInDocs(readPages());
  const shown = new Set([...Object.keys(EXAMPLES), ...Object.keys(COMMAND_EXAMPLES)]);
  const toDo = [];
  for (const [code, file] of reported) {
    if (!listed.has(code)) toDo.push(`${file} reports '${code}': list it in the docs, in a column headed 'code'`);
    if (!shown.has(code)) toDo.push(`${file} reports '${code}': add an input that gives it to ${TABLE}`);
  }
  for (const code of new Set([...listed, ...shown]))
    if (!reported.has(code)) toDo.push(`nothing reports '${code}': take it out of the docs and of ${TABLE}`);
  expect(toDo).toEqual([]);
}, 180_000);

test.each(Object.entries(EXAMPLES))('a call gives %s', async (code, call) => {
  const { diagnostics } = await call();
  expect(
    diagnostics.map((found) => found.code),
    diagnostics[0]?.message,
  ).toContain(code);
});

describe('the command', () => {
  const project = useTepui();
  test.each(Object.entries(COMMAND_EXAMPLES))('gives %s', (code, [files, line]) =>
    expect(project(files).run(line).stderr).toContain(`[${code}]`),
  );
});
