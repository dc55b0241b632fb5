import type { Sources } from '../sources';
import type { Build } from './build';

/** Builds in a worker. Sources that arrive meanwhile wait, and only the latest of them is built or reported. */
export function startBuilder(
  onBuild: (build: Build) => void,
  onFailure: (message: string) => void,
): (sources: Sources) => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let busy = false;
  let waiting: Sources | undefined;

  function submit(sources: Sources): void {
    waiting = busy ? sources : undefined;
    if (!busy) worker.postMessage(sources);
    busy = true;
  }

  function finish(report: () => void): void {
    busy = false;
    if (waiting) submit(waiting);
    else report();
  }

  worker.onmessage = ({ data }: MessageEvent<Build>) => finish(() => onBuild(data));
  worker.onerror = ({ message }) =>
    finish(() => onFailure(`The compiler stopped: ${message ?? 'it could not be loaded'}`));
  return submit;
}
