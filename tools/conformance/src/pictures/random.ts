import { createHash } from 'node:crypto';

/** Gives a number in a range. */
export type Random = (low: number, high: number) => number;

/** The same sequence for the same key, so that an input does not depend on which others a program has. */
export function randomFor(key: string): Random {
  let state = createHash('sha256').update(key).digest().readUInt32BE();
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.fround(low + ((high - low) * state) / 2 ** 32);
  };
}

export function times(length: number, make: (index: number) => number): number[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** Close enough to the identity that a chain of them keeps a mesh in view, and far enough that a transpose shows. */
export function nearIdentity(columns: number, rows: number, random: Random): number[] {
  return times(columns * rows, (i) => Number(Math.floor(i / rows) === i % rows) + random(-0.04, 0.04));
}
