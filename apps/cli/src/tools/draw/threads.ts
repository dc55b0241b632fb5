/** Shares bands among threads. Each asks for its next when it is done, so no more pictures are held than are being drawn. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { present } from '@tepui/base';
import { type CpuOptions, ShaderError } from '@tepui/cpu-backend';
import type { Job } from '../../jobs/job';
import type { Precision } from '../draw-flags';
import { type Band, createPainter, type Painted, type Painter } from './painter';
import type { Scene } from './scene';
import { linkJob } from './subject';

/** A thread has to load the compiler and link the program, which a shorter job does not pay for. */
const MILLISECONDS_ALONE = 250;
/** Each holds a compiler, so a slip of the hand in `-j` must not start thousands. */
const MOST_THREADS_A_CORE = 4;

/** What a thread makes its own painter from. */
export interface Commission {
  job: Job;
  scene: Scene;
  options: CpuOptions;
  precisions: Precision[];
}

/** A thread's side. It answers a band that meets the step limit with nothing, as an error would lose its source line. */
export async function servePainter(): Promise<void> {
  const { job, scene, options, precisions }: Commission = workerData;
  const port = present(parentPort, 'a painter needs a thread of its own');
  const { linked } = await linkJob(job);
  const made = linked && createPainter(linked.program, scene, options, precisions);
  // A file has changed since the main thread linked it, which then does the work.
  if (!made?.ok) return;
  port.on('message', (band: Band) => {
    try {
      port.postMessage(made.painter(band));
    } catch (error) {
      if (!(error instanceof ShaderError)) throw error;
      port.postMessage(undefined);
    }
  });
  port.postMessage('ready');
}

export async function paintAll(
  bands: Iterator<Band>,
  own: Painter,
  commission: Commission,
  wantedThreads: number | undefined,
  receive: (band: Band, painted: Painted) => void,
): Promise<void> {
  const count = Math.min(wantedThreads || availableParallelism(), MOST_THREADS_A_CORE * availableParallelism());
  const workers: Worker[] = [];
  const serving: Promise<void>[] = [];
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown): void => {
    failure ??= { error };
  };
  const next = (): Band | undefined => (failure ? undefined : bands.next().value);

  async function keepBusy(worker: Worker): Promise<void> {
    for (let band = next(); band; band = next()) {
      worker.postMessage(band);
      const [painted]: (Painted | undefined)[] = await once(worker, 'message');
      receive(band, painted ?? own(band));
    }
  }

  function startWorker(): void {
    const worker = new Worker(join(__dirname, 'painter.js'), { workerData: commission });
    worker.on('error', fail).once('message', () => serving.push(keepBusy(worker).catch(fail)));
    workers.push(worker);
  }

  const startAt = performance.now() + (wantedThreads ? 0 : MILLISECONDS_ALONE);
  try {
    // This thread draws until all the others can, and then only hands out bands and writes files.
    while (serving.length < count) {
      const band = next();
      if (!band) break;
      while (count > 1 && workers.length < count && performance.now() >= startAt) startWorker();
      receive(band, own(band));
      await setImmediate();
    }
  } catch (error) {
    fail(error);
  }
  await Promise.all(serving);
  await Promise.all(workers.map((worker) => worker.terminate()));
  if (failure) throw failure.error;
}
