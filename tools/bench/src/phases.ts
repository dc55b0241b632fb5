import { compile, emitGlsl, emitSpirv, emitWgsl } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import { type ParseOptions, parse } from '@tepui/glsl-parser';
import { optimizeProgram, programToNir } from '@tepui/nir';
import { printTable } from './report';
import { casesOf, programOf, type Settings, succeeded } from './suite';
import { sum, warmMedians } from './timing';

const SLOWEST_SHOWN = 5;

/** Where the time goes on real-webgl. Each phase is the difference between runs that stop before it and after it. */
export function printPhases(settings: Settings): void {
  const cases = casesOf(settings, 'real-webgl');
  const programs = cases.map(programOf);
  const mean = <T>(items: T[], run: (item: T) => unknown): number => sum(warmMedians(items, run)) / items.length;
  const eachShader = (step: (source: string, options: ParseOptions) => unknown) => (test: CorpusCase) =>
    test.shaders.map(({ stage, source }) => step(source, { stage, api: test.api, extensions: test.extensions }));
  const parsed = mean(cases, eachShader(parse));
  const checked = mean(cases, eachShader(compile));
  const translated = mean(programs, programToNir);
  const optimized = mean(programs, (program) => optimizeProgram(programToNir(program)));
  const phases: [string, number][] = [
    ['preprocess and parse', parsed],
    ['check', checked - parsed],
    ['link', mean(cases, programOf) - checked],
    ['to NIR', translated],
    ['optimise', optimized - translated],
    ['lower and write SPIR-V', mean(programs, (program) => succeeded(emitSpirv(program))) - optimized],
    ['lower and write WGSL', mean(programs, (program) => succeeded(emitWgsl(program))) - optimized],
    ['NIR to minified GLSL', mean(programs, (program) => succeeded(emitGlsl(program, { minify: true }))) - translated],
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
