import { join } from 'node:path';
import { emitWgsl } from '@tepui/compiler';
import { stagesOf } from '../drivers/emitted-program';
import { selectCases } from '../harness/cases';
import { type CorpusOptions, corpusCommand, execute } from '../harness/command';
import { Report } from '../harness/report';
import { verdictOf } from '../harness/verdict';
import { buildProgram, unwrap } from '../routes';
import { validateWithNaga } from './naga';

const command = corpusCommand(
  'conformance:naga',
  "Checks that naga, which Firefox uses, accepts the compiler's WGSL.",
).option('--no-optimize', 'emit with the optimiser off');

await execute<CorpusOptions & { optimize: boolean }>(command, async (files, options) => {
  const report = new Report();
  const emitted: { id: string; modules: string[] }[] = [];
  for (const test of selectCases(files, options, () => true)) {
    const verdict = await verdictOf(async () => {
      const wgsl = unwrap(emitWgsl(buildProgram(test), { optimize: options.optimize }));
      emitted.push({ id: test.id, modules: stagesOf(wgsl).map(([, code]) => code) });
      return undefined;
    });
    if (verdict.status !== 'passed') report.add(test.id, verdict);
  }
  const distinct = [...new Set(emitted.flatMap(({ modules }) => modules))];
  const errors = new Map(validateWithNaga(distinct).map((error, i) => [distinct[i], error]));
  for (const { id, modules } of emitted) {
    const reason = modules.map((code) => errors.get(code)).find(Boolean);
    report.add(id, reason ? { status: 'failed', reason } : { status: 'passed' });
  }
  return report.finish(join(options.outDir, 'failed-naga.txt'), options.min);
});
