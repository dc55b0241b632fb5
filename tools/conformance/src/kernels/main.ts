import { join } from 'node:path';
import { Option } from 'commander';
import { type Case, selectCases } from '../harness/cases';
import { type CorpusOptions, corpusCommand, execute, parseNumber } from '../harness/command';
import { IsolatedJudge } from '../harness/isolation';
import { Report } from '../harness/report';
import type { Check, KernelRequest } from './worker';

interface KernelOptions extends CorpusOptions {
  readonly target?: Check;
  readonly least: number;
  readonly timeout: number;
}

const command = corpusCommand(
  'conformance:kernels',
  "Checks that compute shaders leave the buffers that glslc's output does.",
)
  .addOption(
    new Option(
      '--target <target>',
      "not both targets; 'faults' plants one in each module, and passes if it is caught",
    ).choices(['spirv', 'wgsl', 'faults']),
  )
  .option('--least <count>', 'fail unless this many cases count', parseNumber, 1)
  .option('--timeout <seconds>', 'for each run of a case', parseNumber, 120);

function isKernel({ api, shaders }: Case): boolean {
  return api === 'vulkan' && shaders.length === 1 && shaders[0].stage === 'compute';
}

await execute<KernelOptions>(command, async (files, options) => {
  const checks: Check[] = options.target ? [options.target] : ['spirv', 'wgsl'];
  const reports = checks.map((check) => ({ check, report: new Report() }));
  const judge = new IsolatedJudge<KernelRequest>(options.timeout, new URL('worker.ts', import.meta.url));
  const cases = selectCases(files, options, isKernel);
  let counted = 0;
  try {
    for (const { id, shaders, targetEnv = 'vulkan1.0' } of cases) {
      const test = { id, source: shaders[0].source, targetEnv };
      const { status, reason = '' } = await judge.judge({ test, check: 'reference' });
      if (status !== 'passed') {
        console.log(`UNCOUNTED ${id}: ${reason.split('\n')[0]}`);
        continue;
      }
      counted++;
      for (const { check, report } of reports) report.add(id, await judge.judge({ test, check }), check);
    }
  } finally {
    judge.close();
  }
  console.log(`${counted} of ${cases.length} cases count`);
  const statuses = reports.map(({ check, report }) => {
    console.log(`${check}:`);
    return report.finish(join(options.outDir, `failed-kernels-${check}.txt`), options.min);
  });
  return Math.max(...statuses, Number(counted < options.least));
});
