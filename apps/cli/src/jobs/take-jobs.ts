import { type Job, type Outcome, runJob, type Task, type Work } from './job';

/** What every thread of a run is given. */
export interface Queue {
  task: Task;
  jobs: readonly Job[];
  /** One shared integer: the index of the first job that no thread has taken. */
  next: Int32Array;
}

async function loadWork(task: Task): Promise<Work> {
  if (task.kind === 'check') return (await import('./check-job')).checkWork(task);
  return (await import('./build-job')).buildWork(task);
}

/** Does jobs until none is left. Each thread takes its next job itself, so none ever waits for another. */
export async function takeJobs(
  { task, jobs, next }: Queue,
  onOutcome: (index: number, outcome: Outcome) => Promise<void> | void,
): Promise<void> {
  const work = await loadWork(task);
  for (let index = Atomics.add(next, 0, 1); index < jobs.length; index = Atomics.add(next, 0, 1))
    await onOutcome(index, await runJob(jobs[index], work));
}
