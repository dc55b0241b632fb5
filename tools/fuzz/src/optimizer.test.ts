import { optCse, optDeadCode, optimizeProgram, optSimplify, programToNir, validateShader } from '@tepui/nir';
import { describe, expect, it } from 'vitest';
import { interpret } from '../../../packages/nir/src/testing/interpret';
import { generateProgram } from './generate/program';
import { randomValues } from './generate/uniforms';
import { build } from './pipeline';
import { Random } from './random';

/** Raise it for a longer search. */
const SEEDS = Number(process.env.OPTIMIZER_SEEDS ?? 150);
const OPTIONS = [
  {},
  { inline: 'all' },
  { inline: 'none', inexact: false },
  { inline: 'single', unroll: false, select: false },
];

/** Validates after each pass, and returns the first pass after which the program computes something else. */
function firstWrongPass(seed) {
  const random = new Random(seed);
  const nir = programToNir(build({ shaders: generateProgram(seed, true) }, true).program);
  const shader = nir.shaders[1];
  const uniforms = shader.globals.filter(({ mode }) => mode === 'uniform');
  const inputs = random.repeat(3, 3, () =>
    Object.fromEntries(uniforms.map(({ name, type }) => [name, randomValues(random, type)])),
  );
  const run = () =>
    inputs
      .map((values) => interpret(shader, values))
      .map(({ discarded, outputs }) => (discarded ? 'discarded' : `${outputs.color}`));
  const expected = run();
  let wrong = '';
  const afterPass = (changed, pass) => {
    if (wrong || changed !== shader) return;
    const problems = validateShader(shader);
    if (problems.length > 0) wrong = `${pass.name}: ${problems[0]}`;
    else if (`${run()}` !== `${expected}`) wrong = `${pass.name} changes the result`;
  };
  optimizeProgram(nir, { ...OPTIONS[seed % OPTIONS.length], afterPass });
  return { wrong: wrong || (`${run()}` === `${expected}` ? '' : 'the result differs at the end'), expected };
}

describe('the optimiser', () => {
  it('keeps the results of random programs', { timeout: 400 * SEEDS }, () => {
    const runs = Array.from({ length: SEEDS }, (_, seed) => ({ seed, ...firstWrongPass(seed) }));
    expect(runs.filter(({ wrong }) => wrong).map(({ seed, wrong }) => `seed ${seed}: ${wrong}`)).toEqual([]);
    // The comparison means little unless results depend on the program and on its inputs.
    expect(new Set(runs.flatMap(({ expected }) => expected)).size).toBeGreaterThan(SEEDS);
  });

  it('leaves nothing to simplify, share or remove', { timeout: 400 * SEEDS }, () => {
    const unfinished = Array.from({ length: SEEDS }).flatMap((_, seed) => {
      const nir = programToNir(build({ shaders: generateProgram(seed, true) }, true).program);
      optimizeProgram(nir);
      const pass = [optSimplify, optCse, optDeadCode].find((each) => each(nir.shaders[1]));
      return pass ? `seed ${seed}: ${pass.name}` : [];
    });
    expect(unfinished).toEqual([]);
  });
});
