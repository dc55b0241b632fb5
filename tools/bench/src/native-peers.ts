import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CorpusCase } from '@tepui/corpus';
import { type CorpusName, casesOf, corpusFile, type Settings } from './suite';
import { median, sum, wallMilliseconds } from './timing';

export interface GlslangRun {
  test: CorpusCase;
  check: { ok: boolean; ms: number };
  spirv: { ok: boolean; ms: number };
  /** The files of its SPIR-V modules. */
  modules: string[];
}

export interface OptimizedRun extends GlslangRun {
  optimizerMs: number;
  optimized: Uint32Array[];
}

/** Times native glslang, warm and in one process, on the required cases. It is given ES sources ported to 3.10. */
export function runGlslang(settings: Settings, name: CorpusName): GlslangRun[] {
  if (!existsSync(join(settings.peers, 'include', 'glslang'))) {
    throw new Error(
      `no glslang in '${settings.peers}': install it there with 'micromamba create -y -p DIR -c conda-forge glslang spirv-tools', or give --peers DIR`,
    );
  }
  const dump = join(settings.scratch, name);
  const script = join(settings.shared, 'tools', 'glslang-bench.mjs');
  const output = execFileSync(
    process.execPath,
    [script, settings.peers, corpusFile(settings, name), '--port', '--dump', dump],
    { encoding: 'utf8', maxBuffer: 1 << 28 },
  );
  const timings: GlslangRun[] = JSON.parse(output).cases;
  const runs = casesOf(settings, name).map((test, i) => ({
    ...timings[i],
    test,
    modules: test.shaders.map((_, n) => join(dump, `${i}.${n}.spv`)),
  }));
  return runs.filter(({ test }) => !test.optional);
}

/** Runs `spirv-opt -O` on glslang's modules. The time of a process that optimises nothing is taken off each. */
export function runSpirvOpt(settings: Settings, runs: readonly GlslangRun[]): OptimizedRun[] {
  const program = join(settings.peers, 'bin', 'spirv-opt');
  const output = join(settings.scratch, 'optimized.spv');
  const startUp = median(Array.from({ length: 21 }, () => wallMilliseconds(() => spawnSync(program, ['--version']))));
  return runs.flatMap((run) => {
    if (!run.spirv.ok) return [];
    const optimized: Uint32Array[] = [];
    const times = run.modules.map((module) => {
      const statuses: (number | null)[] = [];
      const once = (): unknown =>
        statuses.push(spawnSync(program, ['-O', '--skip-validation', module, '-o', output]).status);
      const time = Math.min(wallMilliseconds(once), wallMilliseconds(once), wallMilliseconds(once));
      if (statuses.every((status) => status === 0))
        optimized.push(new Uint32Array(new Uint8Array(readFileSync(output)).buffer));
      return Math.max(0, time - startUp);
    });
    return optimized.length === run.modules.length ? [{ ...run, optimizerMs: sum(times), optimized }] : [];
  });
}
