// The build renames properties and moves code, and the other unit tests run only the source.
import { spawnSync } from 'node:child_process';
import * as source from '@tepui/compiler';
import { expect, test } from 'vitest';
import { examplePrograms, ownPrograms } from './seeds';

function outputsOf(tepui, programs) {
  const outputs = programs.map(({ shaders, api }) => {
    const { program } = tepui.link(shaders.map(({ stage, source }) => tepui.compile(source, { stage, api }).shader));
    return [
      program.reflection,
      tepui.emitWgsl(program),
      tepui.emitSpirv(program),
      tepui.emitGlsl(program, { minify: true }),
    ];
  });
  return JSON.stringify({ exports: Object.keys(tepui).sort(), outputs });
}

test('the built compiler has the exports of its source, and gives the same results', () => {
  const programs = [...ownPrograms(), ...examplePrograms()];
  const script = `
    import { readFileSync } from 'node:fs';
    import * as built from '@tepui/compiler';
    console.log((${outputsOf})(built, JSON.parse(readFileSync(0, 'utf8'))));`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    input: JSON.stringify(programs),
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(JSON.parse(outputsOf(source, programs)));
});
