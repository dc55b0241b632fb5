/** The process in which drivers run, so that one that crashes or hangs costs a single case. */
import { closeDrivers, runJobs } from '../routes';
import { checkColors } from './colors';
import type { Reply, Request } from './isolation';
import { verdictOf } from './verdict';

async function judge({ test, route, options }: Request): Promise<Reply> {
  try {
    return { verdict: await verdictOf(() => checkColors(test, (jobs) => runJobs(route, test, jobs, options))) };
  } catch (error) {
    return { fatal: error instanceof Error ? error.message : String(error) };
  }
}

process.on('message', async (request: Request) => process.send?.(await judge(request)));
process.on('disconnect', () => closeDrivers().finally(() => process.exit()));
