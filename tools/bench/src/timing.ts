const WARM_UP_ROUNDS = 5;
const TIMED_ROUNDS = 7;
/** The engine goes on optimising for a few seconds, however many rounds of small shaders that takes. */
const WARM_UP_MILLISECONDS = 5000;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The process's CPU time, which is what the native peer reports, and includes the engine's helper threads. */
function cpuMilliseconds(run: () => unknown): number {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function warmUp<T>(items: readonly T[], run: (item: T) => unknown): void {
  const warmAt = performance.now() + WARM_UP_MILLISECONDS;
  for (let round = 0; round < WARM_UP_ROUNDS || performance.now() < warmAt; round++)
    items.forEach((item) => void run(item));
}

/** The median time of `run` on each item. Rounds go over all the items, so none is timed straight after itself. */
export function medianTimes<T>(items: readonly T[], run: (item: T) => unknown): number[] {
  const rounds = Array.from({ length: TIMED_ROUNDS }, () => items.map((item) => cpuMilliseconds(() => run(item))));
  return items.map((_, i) => median(rounds.map((times) => times[i])));
}

export function warmMedians<T>(items: readonly T[], run: (item: T) => unknown): number[] {
  warmUp(items, run);
  return medianTimes(items, run);
}

/** The median warm CPU time of each job, which may be asynchronous. They take turns, so that all meet the same load. */
export async function warmRoundMedians(jobs: readonly (() => unknown)[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++) {
    for (const [i, job] of jobs.entries()) {
      const start = process.cpuUsage();
      await job();
      const { user, system } = process.cpuUsage(start);
      if (round >= WARM_UP_ROUNDS) times[i].push((user + system) / 1000);
    }
  }
  return times.map(median);
}

/** The median of what each side measures. They take turns, so that both meet the same load. */
export async function mediansInTurns(
  turns: number,
  sides: readonly (() => Promise<number> | number)[],
): Promise<number[]> {
  const times = sides.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) for (const [i, side] of sides.entries()) times[i].push(await side());
  return times.map(median);
}

export function wallMilliseconds(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}
