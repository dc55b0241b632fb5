import { emitSpirv } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import { countBodyInstructions } from './instructions';
import { type GlslangRun, type OptimizedRun, runGlslang, runSpirvOpt } from './native-peers';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { type CorpusName, programOf, type Settings, succeeded } from './suite';
import { median, medianTimes, sum, warmUp } from './timing';

function modulesOf(test: CorpusCase, optimize: boolean): Uint32Array[] {
  return Object.values(succeeded(emitSpirv(programOf(test), { optimize })).stages).map((stage) => stage.code);
}

/** A shared machine's speed changes from one minute to the next, so the two sides take this many turns. */
const TURNS = 5;

interface Measure {
  name: string;
  cases: CorpusCase[];
  ours(test: CorpusCase): unknown;
  peer(run: GlslangRun): number;
  target: number;
}

/** The rows for measures on one corpus, each with the median of either side's turns. */
function compareTimes(settings: Settings, corpus: CorpusName, measures: readonly Measure[]): string[][] {
  for (const { cases, ours } of measures) warmUp(cases, ours);
  const turns = Array.from({ length: TURNS }, () => {
    const runs = runGlslang(settings, corpus);
    return measures.map(({ cases, ours, peer }) => {
      const shared = runs.filter((run) => cases.some(({ id }) => id === run.test.id));
      return [medianTimes(cases, ours), shared.map(peer)].map((times) => sum(times) / cases.length);
    });
  });
  return measures.map(({ name, cases, target }, i) => {
    const [ours, peer] = [0, 1].map((side) => median(turns.map((turn) => turn[i][side])));
    return comparison(name, cases.length, ours, peer, 'ms', target);
  });
}

function compareInstructions(measure: string, runs: readonly OptimizedRun[]): string[] {
  const count = (modules: Uint32Array[]): number => sum(modules.map(countBodyInstructions));
  return comparison(
    measure,
    runs.length,
    count(runs.flatMap((run) => modulesOf(run.test, true))),
    count(runs.flatMap((run) => run.optimized)),
    '',
    1.05,
  );
}

/** Time and code size beside native glslang and spirv-opt, over the programs that both sides handle. */
export function printNativeComparison(settings: Settings): void {
  const webgl = runGlslang(settings, 'real-webgl');
  const vulkan = runGlslang(settings, 'real-vulkan');
  const optimizedWebgl = runSpirvOpt(settings, webgl);
  const optimizerTimes = new Map(optimizedWebgl.map((run) => [run.test.id, run.optimizerMs]));
  const toSpirv = (name: string, runs: GlslangRun[]): Measure => ({
    name,
    cases: runs.filter((run) => run.spirv.ok).map((run) => run.test),
    ours: (test) => modulesOf(test, false),
    peer: (run) => run.spirv.ms,
    target: 0.9,
  });
  printTable('Beside native glslang (mean of the median warm times)', [
    COMPARISON_HEADER,
    ...compareTimes(settings, 'real-webgl', [
      {
        name: 'check + link',
        cases: webgl.filter((run) => run.check.ok).map((run) => run.test),
        ours: programOf,
        peer: (run) => run.check.ms,
        target: 0.6,
      },
      toSpirv('source → SPIR-V', webgl),
      {
        name: 'source → optimised SPIR-V (+ spirv-opt -O)',
        cases: optimizedWebgl.map((run) => run.test),
        ours: (test) => modulesOf(test, true),
        peer: (run) => run.spirv.ms + (optimizerTimes.get(run.test.id) ?? 0),
        target: 0.4,
      },
    ]),
    ...compareTimes(settings, 'real-vulkan', [toSpirv('source → SPIR-V, real-vulkan', vulkan)]),
  ]);
  printTable('Instructions in function bodies, beside glslang + spirv-opt -O', [
    COMPARISON_HEADER,
    compareInstructions('real-webgl', optimizedWebgl),
    compareInstructions('real-vulkan', runSpirvOpt(settings, vulkan)),
  ]);
}
