import { walkStatements } from '@tepui/glsl-ir';
import { STAGES } from '@tepui/glsl-parser';
import { describe, expect, test } from 'vitest';
import { FORMAT_VERSION } from './container/container';
import { BINARY_OPERATORS, DIRECTIONS, GLOBAL_MODES, PRECISIONS, STATEMENTS } from './format/codes';
import { loadProgram, readEmitted, saveProgram } from './index';
import { goldenFiles, listingOf } from './testing/golden';
import { SAMPLES } from './testing/samples';

const files = goldenFiles();
const current = files.filter(({ name }) => name.startsWith(`${FORMAT_VERSION}-`));

describe.each(files)('$name', ({ name, bytes }) => {
  const { program, diagnostics } = loadProgram(bytes);

  test('loads as the program that was saved', async () => {
    expect(diagnostics).toEqual([]);
    await expect(listingOf(program)).toMatchFileSnapshot(`testing/golden/${name.replace(/tepui$/, 'txt')}`);
  });
});

test('emitted code is read from the first format', () => {
  const { emitted } = readEmitted(files.find(({ name }) => name === '1-legacy.tepui').bytes);
  expect(emitted.glsl.stages.fragment.code).toContain('textureCube(sky');
  expect(emitted.spirv.stages.vertex.code[0]).toBe(0x07230203);
  expect(emitted.spirv.layout.attributes).toMatchObject([{ name: 'corner', location: 3 }]);
});

test.each(current)('saving $name again gives the same bytes, or the format needs a new version', ({ bytes }) =>
  expect(saveProgram(loadProgram(bytes).program, readEmitted(bytes))).toEqual(bytes),
);

test('the current format has a file for each sample, and they use every number that it defines', () => {
  expect(current).toHaveLength(Object.keys(SAMPLES).length);
  const used = new Set();
  const note = (...names) => names.forEach((name) => void used.add(name));
  for (const { stage, globals, functions } of current.flatMap(({ bytes }) => loadProgram(bytes).program.stages)) {
    note(stage, ...globals.map(({ variable }) => variable.mode));
    for (const { parameters, body } of functions) {
      note(...parameters.map(({ direction }) => direction));
      walkStatements(
        body,
        ({ kind, precision, operator, prefix }) =>
          note(kind, precision, kind === 'binary' ? operator : prefix === false ? `x${operator}` : `${operator}x`),
        ({ kind }) => note(kind),
      );
    }
  }
  const numbered = [BINARY_OPERATORS, DIRECTIONS, GLOBAL_MODES, PRECISIONS, STATEMENTS].flatMap(Object.keys);
  const unary = ['-x', '!x', '~x', '++x', '--x', 'x++', 'x--'];
  const others = 'constant field index swizzle assign conditional construct call builtin subroutine-call length';
  expect([...STAGES, ...numbered, ...unary, ...others.split(' ')].filter((name) => !used.has(name))).toEqual([]);
});
