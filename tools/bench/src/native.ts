import { emitSpirv } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import { countBodyInstructions } from './instructions';
import { type GlslangRun, type OptimizedRun, runGlslang, runSpirvOpt } from './native-peers';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { programOf, type Settings, succeeded } from './suite';
import { sum, warmMedians } from './timing';

function modulesOf(test: CorpusCase, optimize: boolean): Uint32Array[] {
  return Object.values(succeeded(emitSpirv(programOf(test), { optimize })).stages).map((stage) => stage.code);
}

function compareTime<Run extends GlslangRun>(
  measure: string,
  runs: readonly Run[],
  ours: (test: CorpusCase) => unknown,
  peer: (run: Run) => number,
  target: number,
): string[] {
  const times = warmMedians(runs, (run) => ours(run.test));
  return comparison(measure, runs.length, sum(times) / runs.length, sum(runs.map(peer)) / runs.length, 'ms', target);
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
  const unoptimized = (test: CorpusCase): unknown => modulesOf(test, false);
  const generated = (runs: GlslangRun[]): GlslangRun[] => runs.filter((run) => run.spirv.ok);
  printTable('Beside native glslang (mean of the median warm times)', [
    COMPARISON_HEADER,
    compareTime(
      'check + link',
      webgl.filter((run) => run.check.ok),
      programOf,
      (run) => run.check.ms,
      0.6,
    ),
    compareTime('source → SPIR-V', generated(webgl), unoptimized, (run) => run.spirv.ms, 0.9),
    compareTime(
      'source → optimised SPIR-V (+ spirv-opt -O)',
      optimizedWebgl,
      (test) => modulesOf(test, true),
      (run) => run.spirv.ms + run.optimizerMs,
      0.4,
    ),
    compareTime('source → SPIR-V, real-vulkan', generated(vulkan), unoptimized, (run) => run.spirv.ms, 0.9),
  ]);
  printTable('Instructions in function bodies, beside glslang + spirv-opt -O', [
    COMPARISON_HEADER,
    compareInstructions('real-webgl', optimizedWebgl),
    compareInstructions('real-vulkan', runSpirvOpt(settings, vulkan)),
  ]);
}
