import { type Remote, wrap } from 'comlink';
import { showStatus } from '../panels/status';
import type { Calls } from './worker';

function onFirstUse(): () => Remote<Calls> {
  let remote: Remote<Calls> | undefined;
  return () => {
    if (remote) return remote;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = ({ message }) =>
      showStatus(`The compiler stopped: ${message ?? 'it could not be loaded'}`, 'error');
    remote = wrap<Calls>(worker);
    return remote;
  };
}

export const compiler = onFirstUse();

/** A worker of its own, since a slow shader must not hold up the editors. */
export const cpu = onFirstUse();

/** Does one job at a time. Of those that arrive meanwhile only the latest is done, and only the last answer is shown. */
export function latestOnly<Job, Answer>(
  run: (job: Job) => Promise<Answer>,
  show: (answer: Answer) => void,
): (job: Job) => Promise<void> {
  let waiting: Job | undefined;
  let isBusy = false;
  return async (job) => {
    waiting = job;
    if (isBusy) return;
    isBusy = true;
    try {
      for (let next: Job | undefined = job; next; next = waiting) {
        waiting = undefined;
        const answer = await run(next);
        if (!waiting) show(answer);
      }
    } finally {
      isBusy = false;
    }
  };
}
