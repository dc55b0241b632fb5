import { parentPort, workerData } from 'node:worker_threads';
import { takeJobs } from './take-jobs';

await takeJobs(workerData, (index, outcome) => parentPort?.postMessage([index, outcome]));
