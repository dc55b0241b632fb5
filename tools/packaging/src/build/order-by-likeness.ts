import { gzipSync } from 'node:zlib';

/** How far back gzip looks, in characters of these texts, which have longer names than a bundle will. */
const WINDOW = 2 ** 15.5;
const TYPICAL_LENGTH = 200;
const PHRASE_LENGTH = 5;
const TRIES = 8;

interface Phrase {
  /** The texts that have it. */
  count: number;
  lastSeen: number;
}

interface Text {
  readonly text: string;
  readonly shared: readonly Phrase[];
}

/** The names in a text, and its runs of a few tokens. */
function spellingsIn(text: string): Set<string> {
  const tokens = text.match(/[\w$]+|\S/g) ?? [];
  const runs = tokens.map((_, i) => tokens.slice(i, i + PHRASE_LENGTH).join(' '));
  return new Set([...tokens.filter((token) => token.length > 2), ...runs]);
}

function findSharedPhrases(texts: readonly string[]): Text[] {
  const known = new Map<string, Phrase>();
  const phrases = texts.map((text) =>
    [...spellingsIn(text)].map((spelling) => {
      const phrase = known.get(spelling) ?? { count: 0, lastSeen: 0 };
      known.set(spelling, phrase);
      phrase.count++;
      return phrase;
    }),
  );
  return texts.map((text, i) => ({ text, shared: phrases[i].filter((phrase) => phrase.count > 1) }));
}

/** An estimate of the bits that a text saves for each character, if it goes at this position. */
function likeness({ text, shared }: Text, position: number): number {
  let bits = 0;
  for (const { count, lastSeen } of shared) {
    const distance = position - lastSeen + TYPICAL_LENGTH;
    // A common phrase will be near wherever the text goes.
    if (distance < WINDOW) bits += Math.log2(WINDOW / distance) / Math.sqrt(count);
  }
  return bits / text.length;
}

/** Starts with the first text, and each time adds the one that is most like what has gone before. */
function chain(texts: readonly Text[]): Text[] {
  for (const { shared } of texts) for (const phrase of shared) phrase.lastSeen = -WINDOW;
  const waiting = [...texts];
  const chained: Text[] = [];
  let position = 0;
  let neighbour = 0;
  while (waiting.length > 0) {
    // Neighbours in the given order are alike in more ways than phrases show.
    const scores = waiting.map((text, i) => likeness(text, position) * (i === neighbour ? 1.5 : 1));
    neighbour = scores.indexOf(Math.max(...scores));
    const [next] = waiting.splice(neighbour, 1);
    chained.push(next);
    position += next.text.length;
    for (const phrase of next.shared) phrase.lastSeen = position;
  }
  return chained;
}

/** Orders texts so that each follows those that it shares the most with, as gzip spends less on a repeat that is near. */
export function orderByLikeness(texts: readonly string[]): string[] {
  let order = findSharedPhrases(texts);
  const tries = Array.from({ length: TRIES }, () => {
    order = chain(order);
    const ordered = order.map(({ text }) => text);
    // A chain ends in leftovers, so the next starts elsewhere.
    order.push(...order.splice(0, order.length / 3));
    return { ordered, size: gzipSync(ordered.join('')).length };
  });
  return tries.reduce((best, other) => (other.size < best.size ? other : best)).ordered;
}
