import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Diagnostic } from '@tepui/compiler';
import { pathsOf } from '@tepui/shader-build/files/find-programs';
import { type Footprint, mergeFootprint } from '@tepui/shader-build/files/footprint';
import { isAboutTheRun, plural, type Report } from '../report';
import type { Job, Outcome, Task } from './job';
import { type Queue, takeJobs } from './take-jobs';

/** A thread has to load and warm up the whole compiler, which fewer jobs than this do not pay for. */
const JOBS_PER_THREAD = 16;
/** While a thread warms up, V8's optimiser keeps a second core busy for it. This is about what both spend. */
const WARM_UP_MICROSECONDS = 3e6;

/** How many threads pay from the start, and how many once the run has proved long. */
function countThreads(jobs: number, wanted: number | undefined): { early: number; late: number } {
  const cores = availableParallelism();
  const late = Math.min(jobs, wanted || Math.min(cores, Math.floor(jobs / JOBS_PER_THREAD)));
  return { early: wanted ? late : Math.min(late, Math.ceil(cores / 2)), late };
}

type Receive = (index: number, outcome: Outcome) => void;

async function runWorker(queue: Queue, receive: Receive): Promise<void> {
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(join(__dirname, 'worker.js'), { workerData: queue });
  worker.on('message', ([index, outcome]: Parameters<Receive>) => receive(index, outcome));
  await once(worker, 'exit');
}

export function reportOutcome(report: Report, job: Job, { diagnostics }: Outcome): void {
  const source = { message: `in '${pathsOf(job.input).join("' and '")}'` };
  const needsSource = ({ code, location }: Diagnostic): boolean =>
    !location && !isAboutTheRun(code) && job.input.format !== 'binary';
  const placed = diagnostics.map((each) => (needsSource(each) ? { ...each, notes: [...each.notes, source] } : each));
  report.add(placed, job.isPermutation ? job.name : undefined);
}

/** Does all the jobs, on this thread and perhaps others. They are reported in their own order, however they finish. */
export async function runJobs(
  task: Task,
  jobs: readonly Job[],
  wantedThreads: number | undefined,
  report: Report,
  footprint: Footprint | undefined,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = new Array(jobs.length);
  let finished = 0;
  let reported = 0;
  const receive: Receive = (index, outcome) => {
    outcomes[index] = outcome;
    if (footprint && outcome.footprint) mergeFootprint(footprint, outcome.footprint);
    for (; outcomes[reported]; reported++) reportOutcome(report, jobs[reported], outcomes[reported]);
    report.progress(++finished, jobs.length, jobs[index].name);
  };

  const threads = countThreads(jobs.length, wantedThreads);
  const queue: Queue = { task, jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const workers: Promise<void>[] = [];
  const startThreads = (count: number): void => {
    while (workers.length + 1 < count) workers.push(runWorker(queue, receive));
  };
  startThreads(threads.early);
  const start = process.cpuUsage();
  const isWarm = (): boolean => process.cpuUsage(start).user > threads.early * WARM_UP_MICROSECONDS;
  await takeJobs(queue, async (index, outcome): Promise<void> => {
    receive(index, outcome);
    if (index < jobs.length / 2 && isWarm()) startThreads(threads.late);
    // Lets the workers' messages in.
    if (workers.length > 0) await setImmediate();
  });
  await Promise.all(workers);
  return outcomes;
}

function dialectsUsed(outcomes: readonly Outcome[]): string[] {
  const counts = new Map<string, number>();
  for (const { dialect } of outcomes) if (dialect) counts.set(dialect, (counts.get(dialect) ?? 0) + 1);
  const parts = [...counts].map(
    ([dialect, count]) => `${count === outcomes.length ? '' : `${count} `}read as ${dialect}`,
  );
  return parts.length > 0 ? [parts.join(', ')] : [];
}

export function summarize(verb: string, jobs: readonly Job[], outcomes: readonly Outcome[], skipped: number): string {
  const failed = outcomes.filter(({ ok }) => !ok).length;
  const files = new Set(jobs.flatMap(({ input }, i) => (outcomes[i].ok ? pathsOf(input) : [])));
  return [
    `${verb} ${plural(outcomes.length - failed, 'program')} (${plural(files.size, 'file')})`,
    ...(failed > 0 ? [`${failed} failed`] : []),
    ...(skipped > 0 ? [`${skipped} passed over`] : []),
    ...dialectsUsed(outcomes),
  ].join('; ');
}
