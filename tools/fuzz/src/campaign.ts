/** Runs a range of seeds, and counts what came of them. */
import { runInNewContext } from 'node:vm';
import type { Judge } from './judges';
import type { Output, ProgramSource, Trial } from './pipeline';
import { KINDS } from './trials';

const HANG_MILLISECONDS = 20_000;
const [SLICE_MILLISECONDS, OUTPUTS_IN_A_BATCH] = [500, 500];

export interface Tally {
  readonly kind: string;
  inputs: number;
  accepted: number;
  faults: number;
}

export interface Fault {
  readonly kind: string;
  readonly seed: number;
  readonly input: Trial['input'];
  /** Its first line says what went wrong. */
  readonly report: string;
}

export interface Campaign {
  readonly firstSeed: number;
  readonly count: number;
  readonly kinds: readonly string[];
  readonly programs: readonly ProgramSource[];
  readonly judge?: Judge;
  onFault(fault: Fault): void;
}

/** Only a script's timeout can interrupt synchronous code. */
function runWatched(run: () => void): void {
  runInNewContext('run()', { run }, { timeout: SLICE_MILLISECONDS + HANG_MILLISECONDS, displayErrors: false });
}

export async function runCampaign({ firstSeed, count, kinds, programs, judge, onFault }: Campaign): Promise<Tally[]> {
  const rota = [...KINDS]
    .filter(([kind]) => kinds.includes(kind))
    .flatMap(([kind, { make, share }]) => {
      const tally: Tally = { kind, inputs: 0, accepted: 0, faults: 0 };
      return Array.from({ length: share }, () => ({ make, tally }));
    });
  const waiting: { output: Output; fail(report: string): void }[] = [];
  const end = firstSeed + count;
  let next = firstSeed;
  let failCurrent: ((report: string) => void) | undefined;

  const tryOne = (seed: number): void => {
    const { make, tally } = rota[seed % rota.length];
    failCurrent = undefined;
    const trial = make(seed, programs);
    const fail = (report: string): void => {
      tally.faults++;
      onFault({ kind: tally.kind, seed, input: trial.input, report });
    };
    failCurrent = fail;
    tally.inputs++;
    const outputs = trial.run();
    if (outputs) tally.accepted++;
    for (const output of outputs ?? []) waiting.push({ output, fail });
  };
  // A timeout starts a thread, which takes longer than most trials do, so many share one.
  const trySlice = (): void => {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (next < end && performance.now() < deadline) tryOne(next++);
  };

  while (next < end) {
    try {
      runWatched(trySlice);
    } catch (error) {
      if (!failCurrent) throw error;
      failCurrent((error instanceof Error && error.stack) || String(error));
    }
    if (next < end && waiting.length < OUTPUTS_IN_A_BATCH) continue;
    const batch = waiting.splice(0);
    const reasons = (await judge?.(batch.map(({ output }) => output))) ?? [];
    for (const [i, reason] of reasons.entries()) if (reason) batch[i].fail(reason);
  }
  return [...new Set(rota.map(({ tally }) => tally))];
}
