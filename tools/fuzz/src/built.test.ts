// The build renames properties and moves code, and the other unit tests run only the source.
import { spawnSync } from 'node:child_process';
import * as compiler from '@tepui/compiler';
import * as arb from '@tepui/compiler/arb';
import * as ohm from '@tepui/glsl-parser/ohm';
import * as nir from '@tepui/nir';
import * as nirText from '@tepui/nir/text';
import * as binary from '@tepui/program-binary';
import { expect, test } from 'vitest';
import { mutateTokens } from './mutate';
import { Random } from './random';
import { examplePrograms, ownPrograms, ownTexts } from './seeds';

const ENTRIES = {
  '@tepui/compiler': compiler,
  '@tepui/compiler/arb': arb,
  '@tepui/glsl-parser/ohm': ohm,
  '@tepui/nir': nir,
  '@tepui/nir/text': nirText,
  '@tepui/program-binary': binary,
};

async function resultsOf(entries, { programs, mutants, assembly }) {
  const tepui = Object.assign({}, ...entries);
  const emit = (program) => [tepui.emitWgsl(program), tepui.emitSpirv(program)];
  const build = ({ shaders, api }) =>
    tepui.link(shaders.map(({ stage, source }) => tepui.compile(source, { stage, api }).shader));
  const stored = new Map();
  const store = { get: async (key) => stored.get(key), set: async (key, bytes) => void stored.set(key, bytes) };
  const cache = tepui.createProgramCache({ store, version: '1', build });
  const hits = [(await cache.build(programs[0])).hit, (await cache.build(programs[0])).hit];
  return JSON.stringify({
    cache: [hits, [...stored].map(([key, bytes]) => [key, [...bytes]])],
    exports: entries.map((entry) => Object.keys(entry).sort()),
    programs: programs.map(({ shaders, api }) => {
      const { program } = build({ shaders, api });
      const bytes = tepui.saveProgram(program);
      const texts = tepui.programToNir(program).shaders.map((shader) => tepui.printShader(shader));
      return [
        program.reflection,
        emit(program),
        tepui.emitGlsl(program, { minify: true }),
        [...bytes],
        emit(tepui.loadProgram(bytes).program),
        texts.map((text) => tepui.printShader(tepui.parseShader(text).shader)),
        shaders.map(({ stage, source }) => tepui.parseWithOhm(source, { stage, api }).ok),
      ];
    }),
    mutants: mutants.map(({ source, ...options }) => tepui.compile(source, options).diagnostics),
    assembly: assembly.map((text) => emit(tepui.compileArb(text).program)),
  });
}

test('the built packages have the exports of their source, and give the same results', async () => {
  const programs = [...ownPrograms(), ...examplePrograms()];
  const random = new Random(1);
  const mutants = Array.from({ length: 300 }, () => {
    const { shaders, api } = random.pick(programs);
    const { stage, source } = random.pick(shaders);
    return { stage, api, source: mutateTokens(random, source) };
  });
  const inputs = { programs, mutants, assembly: [...ownTexts('.arbvp'), ...ownTexts('.arbfp')] };
  const script = `
    import { readFileSync } from 'node:fs';
    const entries = await Promise.all(${JSON.stringify(Object.keys(ENTRIES))}.map((name) => import(name)));
    console.log(await (${resultsOf})(entries, JSON.parse(readFileSync(0, 'utf8'))));`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    input: JSON.stringify(inputs),
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(JSON.parse(await resultsOf(Object.values(ENTRIES), inputs)));
});
