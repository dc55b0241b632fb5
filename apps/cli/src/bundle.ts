// All of the command, as one script. A layer that a run does not import is never evaluated.
export { runCommandLine } from './command-line';

export async function runWorker(): Promise<void> {
  const [{ parentPort, workerData }, { takeJobs }] = await Promise.all([
    import('node:worker_threads'),
    import('./jobs/take-jobs'),
  ]);
  await takeJobs(workerData, (index, outcome) => parentPort?.postMessage([index, outcome]));
}
