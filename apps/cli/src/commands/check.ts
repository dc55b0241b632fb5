import { sumOf } from '@tepui/base';
import type { Flags } from '../flags';
import type { Outcome } from '../jobs/job';
import { type Plan, planJobs } from '../jobs/plan';
import { runOrWatch } from '../jobs/repeat';
import { runJobs, summarize } from '../jobs/run-jobs';
import { reportSkipped } from '../jobs/skipped';
import { plural } from '../report';
import type { Status } from '../status';

/** Counts the shaders in host files of which only the running program knows all. */
export function shortfallOf({ unknown }: Plan, outcomes: readonly Outcome[]): string[] {
  const partly = sumOf(outcomes, ({ shortfall }) => shortfall.partly);
  const unchecked = unknown + sumOf(outcomes, ({ shortfall }) => shortfall.unchecked);
  return [
    ...(partly > 0 ? [`${plural(partly, 'shader')} checked in part`] : []),
    ...(unchecked > 0 ? [`${plural(unchecked, 'shader')} known only at run time`] : []),
  ];
}

export function run(inputs: string[], flags: Flags): Promise<Status> {
  return runOrWatch(inputs, flags, async (report, footprint) => {
    const plan = await planJobs(inputs, flags, report, footprint, true);
    const { jobs } = plan;
    const outcomes = await runJobs({ kind: 'check', link: flags.link !== false }, jobs, flags.jobs, report, footprint);
    const summary = summarize('checked', jobs, outcomes, reportSkipped(report, plan, outcomes));
    return [summary, ...shortfallOf(plan, outcomes)].join('; ');
  });
}
