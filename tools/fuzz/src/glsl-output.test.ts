import { emitGlsl, formatDiagnostics } from '@tepui/compiler';
import { programToNir } from '@tepui/nir';
import { describe, expect, it } from 'vitest';
import { interpret } from '../../../packages/nir/src/testing/interpret';
import { generateProgram } from './generate/program';
import { randomValues } from './generate/uniforms';
import { build } from './pipeline';
import { Random } from './random';

/** Raise it for a longer search. */
const SEEDS = Number(process.env.GLSL_SEEDS ?? 40);
const OPTIONS = [{ minify: true }, {}, { minify: true, optimize: false }, { minify: true, version: 450 }];

/** What the fragment shader gives, before and after it is written out and compiled again. */
function resultsOf(seed, options) {
  const random = new Random(seed);
  const { program } = build({ shaders: generateProgram(seed, true) }, true);
  const shader = programToNir(program).shaders[1];
  const uniforms = shader.globals.filter(({ mode }) => mode === 'uniform');
  const inputs = random.repeat(3, 3, () =>
    Object.fromEntries(uniforms.map(({ name, type }) => [name, randomValues(random, type)])),
  );
  const run = (nir) =>
    inputs.map((values) => interpret(nir, values)).map(({ discarded, outputs }) => discarded || `${outputs.color}`);
  const emitted = emitGlsl(program, options);
  if (!emitted.ok) return [run(shader), formatDiagnostics(emitted.diagnostics)];
  const shaders = Object.entries(emitted.stages).map(([stage, { code }]) => ({ stage, source: code }));
  const again = build({ shaders }, true);
  return [run(shader), again.ok ? run(programToNir(again.program).shaders[1]) : formatDiagnostics(again.diagnostics)];
}

describe('GLSL output', () => {
  it.each(OPTIONS)('keeps the results of random programs with %j', { timeout: 1000 * SEEDS }, (options) => {
    const first = OPTIONS.indexOf(options) * SEEDS;
    for (let seed = first; seed < first + SEEDS; seed++) {
      const [before, after] = resultsOf(seed, options);
      expect.soft(after, `seed ${seed}`).toEqual(before);
    }
  });
});
