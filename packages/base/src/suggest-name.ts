import { times } from './collections';

const LONGEST_NAME = 64;

/** Edits between two words, where swapping two neighbours is one edit. Anything above `limit` is as good as exact. */
function editDistance(a: string, b: string, limit: number): number {
  let older: number[] = [];
  let previous = times(b.length + 1, (j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];

    for (let j = 1; j <= b.length; j++) {
      let cost = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) cost = Math.min(cost, older[j - 2] + 1);
      row.push(cost);
    }
    if (row.every((cost) => cost > limit)) return Infinity;
    older = previous;
    previous = row;
  }
  return previous[b.length];
}

/** The candidate that `name` is most likely a slip for, if any is close. Letter case costs nothing. */
export function suggestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase();
  let limit = Math.min(3, Math.floor(name.length / 3));
  let best: string | undefined;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > limit) continue;
    const distance = editDistance(wanted, candidate.toLowerCase(), limit);
    if (distance > limit) continue;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}

export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const similar = suggestName(name, candidates);
  return similar && `did you mean '${similar}'?`;
}
