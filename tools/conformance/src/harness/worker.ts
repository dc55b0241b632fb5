/** The process in which drivers run, so that one that crashes or hangs costs a single case. */
import { join } from 'node:path';
import type { Job, Output } from '../job/job';
import { comparePictures } from '../pictures/compare';
import { closeDrivers, runJobs } from '../routes';
import { checkColors } from './colors';
import type { Reply, Request } from './isolation';
import { verdictOf } from './verdict';

async function judge({ test, route, options, outDir }: Request): Promise<Reply> {
  const draw = (jobs: Job[]): Promise<Output[]> => runJobs(route, test, jobs, options);
  try {
    return {
      verdict: await verdictOf(() =>
        test.runs ? checkColors(test, draw) : comparePictures(test, draw, join(outDir, route), options.mesa),
      ),
    };
  } catch (error) {
    return { fatal: error instanceof Error ? error.message : String(error) };
  }
}

process.on('message', async (request: Request) => process.send?.(await judge(request)));
// Playwright ends its browser when the process exits, but not when a signal ends it.
process.on('SIGTERM', () => process.exit(1));
process.on('disconnect', () => closeDrivers().finally(() => process.exit()));
