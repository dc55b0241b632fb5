import { createHash } from 'node:crypto';

/** Gives a number in a range. */
export type Random = (low: number, high: number) => number;

/** The same sequence for the same key. */
export function randomFor(key: string): Random {
  let state = createHash('sha256').update(key).digest().readUInt32BE();
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.fround(low + ((high - low) * state) / 2 ** 32);
  };
}

/** A whole number from 0 up to, but without, `count`. */
export function below(count: number, random: Random): number {
  return Math.floor(random(0, count)) % count;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[below(items.length, random)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(below(left.length, random), 1)[0]);
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < length; index++) items.push(make(index));
  return items;
}
