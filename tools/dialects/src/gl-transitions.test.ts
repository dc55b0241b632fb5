import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findPrograms } from '@tepui/shader-build/files/find-programs';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import { createProject } from '@tepui/shader-build/testing/project';
import { expect, test } from 'vitest';

const DIRECTORY = join(import.meta.dirname, '../node_modules/gl-transitions/transitions');
const FILES = readdirSync(DIRECTORY).map((name) => [name, readFileSync(join(DIRECTORY, name), 'utf8')]);

/** The first error of each program that a search finds, by its name. */
function check(files: string[][]) {
  const { root } = createProject(Object.fromEntries(files));
  const programs = findPrograms([root], { reading: {}, onError: (error) => expect.fail(error.message) });
  return new Map(
    programs.map(({ input }) => {
      const { diagnostics } = linkFiles(input.files, {}, createIncludes({}, input.files[0].path).resolve);
      return [basename(input.files[0].path), diagnostics.find(({ severity }) => severity === 'error')];
    }),
  );
}

/** Doubles the last letter of a name, chosen by `seed`, that is used as a value or called. */
function misspell(source: string, seed: number) {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^\s*#.*/gm, (text) => text.replace(/[^\n]/g, ' '));
  const uses = [...code.matchAll(/(?<=[=*/+-]\s*|return\s+)\b[a-z]\w+/gi)];
  const { index, 0: name } = uses[(seed * 7919) % uses.length];
  const lines = source.slice(0, index).split('\n');
  const end = index + name.length;
  return { source: source.slice(0, end) + source.slice(end - 1), line: lines.length, column: lines.at(-1).length + 1 };
}

test('every transition is found and accepted, with no options', () => {
  expect(FILES).toHaveLength(125);
  expect(check(FILES)).toEqual(new Map(FILES.map(([name]) => [name, undefined])));
});

test('a typo in a transition is reported at its line and column', () => {
  const typos = FILES.map(([name, source], index) => ({ name, ...misspell(source, index) }));
  const errors = check(typos.map(({ name, source }) => [name, source]));
  const missed = typos.filter(({ name, line, column }) => {
    const at = errors.get(name)?.location;
    return at?.line !== line || at.column !== column;
  });
  expect(missed.map(({ name, line }) => `${name}:${line}`)).toEqual([]);
});
