import { join } from 'node:path';
import { isWebGlProgram, selectCases } from './harness/cases';
import { execute, parseNumber } from './harness/command';
import { type DrawingOptions, drawingCommand, forEachRequest } from './harness/drawing-command';
import { Report } from './harness/report';

const command = drawingCommand(
  'conformance:run',
  "Draws the compiler's output on a real driver, and checks the pixels.",
).option('--max-blank <percent>', 'fail if a larger share of the cases is blank', parseNumber, 100);

await execute<DrawingOptions & { readonly maxBlank: number }>(command, async (files, settings) => {
  const cases = selectCases(files, settings, (test) => test.runs !== undefined || isWebGlProgram(test));
  const report = new Report();
  await forEachRequest(cases, settings, async (request, judge) =>
    report.add(request.test.id, await judge.judge(request)),
  );
  return report.finish(join(settings.outDir, `failed-${settings.target}.txt`), settings.min, settings.maxBlank);
});
