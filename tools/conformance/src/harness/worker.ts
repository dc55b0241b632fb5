/** The process in which drivers run, so that one that crashes or hangs costs a single case. */
import { join } from 'node:path';
import type { Job, Output } from '../job/job';
import { closeDrivers, emitFor, runJobs } from '../routes';
import { checkColors } from './colors';
import { compareDrawing, compareProgram } from './compare-program';
import type { Reply, Request } from './isolation';
import { verdictOf } from './verdict';

async function judge({ test, route, options, mutant, outDir }: Request): Promise<Reply> {
  try {
    return {
      verdict: await verdictOf(() => {
        const draw = (jobs: Job[]): Promise<Output[]> => runJobs(route, test, jobs, options);
        if (test.runs) return checkColors(test, draw);
        if (route === 'cpu') return compareDrawing(test, draw, join(outDir, route), options.mesa);
        return compareProgram(test, mutant ?? emitFor(route, test, options), options, join(outDir, route));
      }),
    };
  } catch (error) {
    return { fatal: error instanceof Error ? error.message : String(error) };
  }
}

process.on('message', async (request: Request) => process.send?.(await judge(request)));
// Playwright ends its browser when the process exits, but not when a signal ends it.
process.on('SIGTERM', () => process.exit(1));
process.on('disconnect', () => closeDrivers().finally(() => process.exit()));
