import type { Flags } from '../flags';
import { planJobs } from '../jobs/plan';
import { runOrWatch } from '../jobs/repeat';
import { runJobs, summarize } from '../jobs/run-jobs';
import type { Status } from '../report';

export function run(inputs: string[], flags: Flags): Promise<Status> {
  return runOrWatch(inputs, flags, async (report, footprint) => {
    const { jobs } = await planJobs(inputs, flags, report, footprint);
    const outcomes = await runJobs({ kind: 'check', link: flags.link !== false }, jobs, flags.jobs, report, footprint);
    return summarize('checked', outcomes);
  });
}
