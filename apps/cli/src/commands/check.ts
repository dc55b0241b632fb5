import type { Flags } from '../flags';
import { planJobs } from '../jobs/plan';
import { runOrWatch } from '../jobs/repeat';
import { runJobs, summarize } from '../jobs/run-jobs';
import { reportSkipped } from '../jobs/skipped';
import type { Status } from '../status';

export function run(inputs: string[], flags: Flags): Promise<Status> {
  return runOrWatch(inputs, flags, async (report, footprint) => {
    const plan = await planJobs(inputs, flags, report, footprint);
    const { jobs } = plan;
    const outcomes = await runJobs({ kind: 'check', link: flags.link !== false }, jobs, flags.jobs, report, footprint);
    return summarize('checked', jobs, outcomes, reportSkipped(report, plan, outcomes));
  });
}
