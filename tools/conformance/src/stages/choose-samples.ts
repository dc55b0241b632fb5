/** Searches for a few sets of inputs that between them put as much of a stage to the test as can be found. */
import type { Input, Sample } from '../inputs/inputs';
import { below, pick } from '../inputs/random';
import { changeValues, drawSample, type Source } from '../inputs/values';
import type { Scalar } from '../model/arithmetic';
import { isTelling, shownBy } from '../model/coverage';
import type { Invocation } from '../model/stage-model';

export interface Trial {
  readonly invocation: Invocation;
  /** What a driver will show of it. */
  readonly observed: readonly Scalar[];
}

interface Candidate {
  readonly sample: Sample;
  readonly shown: ReadonlySet<number>;
}

/** The search ends when it has spent this, or has found nothing in so many trials. */
const BUDGET = 8_000_000;
const PATIENCE = 400;
/** One set of inputs can hide a fault by chance, as when two operands happen to be equal. */
const SHOWINGS = 3;
const [LEAST_KEPT, MOST_KEPT] = [12, 96];

function mutate(sample: Sample, inputs: readonly Input[], source: Source): Sample {
  const { random } = source;
  const changed = { ...sample };
  for (let left = Math.ceil((1 + inputs.length / 3) ** random(0, 1)); left > 0; left--) {
    const input = pick(inputs, random);
    changed[input.name] = changeValues(input, changed[input.name], source);
  }
  return changed;
}

/** What a candidate adds. The first showing of anything counts for far more than the later ones. */
function gainOf({ shown }: Candidate, counts: ReadonlyMap<number, number>): number {
  let gain = 0;
  for (const feature of shown) {
    const count = counts.get(feature) ?? 0;
    if (count < SHOWINGS) gain += 16 ** -count;
  }
  return gain;
}

function tally({ shown }: Candidate, counts: Map<number, number>): void {
  for (const feature of shown) counts.set(feature, (counts.get(feature) ?? 0) + 1);
}

/** A greedy cover. A gain only falls, so a stale one that is still the best after an update is the best. */
function fewest(candidates: readonly Candidate[]): Sample[] {
  const counts = new Map<number, number>();
  const left = candidates.map((candidate) => ({ candidate, gain: candidate.shown.size }));
  const kept: Sample[] = [];
  while (kept.length < MOST_KEPT) {
    const [best, next] = left.sort((a, b) => b.gain - a.gain);
    if (!best) break;
    best.gain = gainOf(best.candidate, counts);
    if (next && best.gain < next.gain) continue;
    if (best.gain === 0 && kept.length >= LEAST_KEPT) break;
    tally(best.candidate, counts);
    kept.push(best.candidate.sample);
    left.shift();
  }
  return kept;
}

export function chooseSamples(inputs: readonly Input[], source: Source, attempt: (sample: Sample) => Trial): Sample[] {
  const { random } = source;
  const candidates: Candidate[] = [];
  /** Those that were the first to show something, which are the best to go on from. */
  const pioneers: Sample[] = [];
  const counts = new Map<number, number>();
  for (let spent = 0, idle = 0; spent < BUDGET && idle < PATIENCE; idle++) {
    const isFresh = candidates.length < LEAST_KEPT || below(5, random) === 0;
    // The later pioneers have reached the rarer places.
    const parent = pioneers[Math.floor(pioneers.length * random(0, 0.999) ** 0.5)];
    const sample =
      isFresh || !parent ? drawSample(inputs, pick([0, 0.1, 0.3, 1], random), source) : mutate(parent, inputs, source);
    const { invocation, observed } = attempt(sample);
    spent += invocation.cost;
    const isJudged = invocation.end === 'returned' && observed.some(isTelling);
    if (!isJudged && invocation.end !== 'discarded') continue;
    const candidate = { sample, shown: shownBy(invocation, isJudged ? observed : []) };
    const gain = gainOf(candidate, counts);
    if (gain === 0 && candidates.length >= LEAST_KEPT) continue;
    if (gain >= 1) {
      pioneers.push(sample);
      idle = 0;
    }
    tally(candidate, counts);
    candidates.push(candidate);
  }
  return fewest(candidates);
}
