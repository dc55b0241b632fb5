import { compile, emitGlsl, emitSpirv, emitWgsl } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import { type ParseOptions, parse } from '@tepui/glsl-parser';
import { optimizeProgram, programToNir } from '@tepui/nir';
import { printTable } from './report';
import { casesOf, programOf, type Settings, succeeded } from './suite';
import { warmMedians, warmRoundMedians } from './timing';

const SLOWEST_SHOWN = 5;

/** Where the time goes on real-webgl. Each phase is the difference between runs that stop before it and after it. */
export async function printPhases(settings: Settings): Promise<void> {
  const cases = casesOf(settings, 'real-webgl');
  const programs = cases.map(programOf);
  const eachShader = (step: (source: string, options: ParseOptions) => unknown) => (test: CorpusCase) =>
    test.shaders.map(({ stage, source }) => step(source, { stage, api: test.api, extensions: test.extensions }));
  const totals = await warmRoundMedians([
    () => cases.forEach(eachShader(parse)),
    () => cases.forEach(eachShader(compile)),
    () => cases.forEach((test) => void programOf(test)),
    () => programs.forEach((program) => void programToNir(program)),
    () => programs.forEach((program) => void optimizeProgram(programToNir(program))),
    () => programs.forEach((program) => void succeeded(emitSpirv(program))),
    () => programs.forEach((program) => void succeeded(emitWgsl(program))),
    () => programs.forEach((program) => void succeeded(emitGlsl(program, { minify: true }))),
  ]);
  const [parsed, checked, linked, translated, optimized, spirv, wgsl, glsl] = totals.map((time) => time / cases.length);
  const phases: [string, number][] = [
    ['preprocess and parse', parsed],
    ['check', checked - parsed],
    ['link', linked - checked],
    ['to NIR', translated],
    ['optimise', optimized - translated],
    ['lower and write SPIR-V', spirv - optimized],
    ['lower and write WGSL', wgsl - optimized],
    ['NIR to minified GLSL', glsl - translated],
  ];
  printTable('Time by phase', [
    ['phase', 'a program'],
    ...phases.map(([phase, time]) => [phase, `${time.toFixed(2)} ms`]),
  ]);

  const times = warmMedians(cases, (test) => emitWgsl(programOf(test)));
  const slowest = cases.map((test, i) => ({ id: test.id, time: times[i] })).sort((a, b) => b.time - a.time);
  printTable('Slowest programs', [
    ['program', 'source → WGSL'],
    ...slowest.slice(0, SLOWEST_SHOWN).map(({ id, time }) => [id, `${time.toFixed(2)} ms`]),
  ]);
}
