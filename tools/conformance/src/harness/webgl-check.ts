import { closeChromium } from '../drivers/gl/chromium';
import { type Case, selectCases } from './cases';
import type { CorpusOptions } from './command';
import { Report } from './report';
import { verdictOf } from './verdict';

/** Asks Chromium something about each WebGL program. `check` gives what is wrong, if anything. */
export async function checkWebGlPrograms(
  files: readonly string[],
  options: CorpusOptions,
  failedIdsFile: string,
  check: (test: Case) => Promise<string | undefined>,
): Promise<number> {
  const report = new Report();
  try {
    for (const test of selectCases(files, options, ({ api }) => api.startsWith('webgl')))
      report.add(test.id, await verdictOf(() => check(test)));
  } finally {
    await closeChromium();
  }
  return report.finish(failedIdsFile, options.min);
}
