/** How far back gzip looks, in characters of these texts, which have longer names than a bundle will. */
const WINDOW = 2 ** 15.5;
const TYPICAL_LENGTH = 200;
const PHRASE_LENGTH = 5;

/** The names in a text, and its runs of a few tokens. */
function phrasesOf(text: string): string[] {
  const tokens = text.match(/[\w$]+|\S/g) ?? [];
  const runs = tokens.map((_, i) => tokens.slice(i, i + PHRASE_LENGTH).join(' '));
  return [...new Set([...tokens.filter((token) => token.length > 2), ...runs])];
}

/** Orders texts so that each follows those that it shares the most with, as gzip spends less on a repeat that is near. */
export function orderByLikeness(texts: readonly string[]): string[] {
  const phrases = texts.map(phrasesOf);
  const counts = new Map<string, number>();
  for (const phrase of phrases.flat()) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const shared = phrases.map((own) => own.filter((phrase) => counts.get(phrase) !== 1));

  const lastSeen = new Map<string, number>();
  const waiting = new Set(texts.keys());
  const ordered: string[] = [];
  let position = 0;
  let previous = -1;
  const likeness = (index: number): number => {
    let bits = 0;
    for (const phrase of shared[index]) {
      const distance = position - (lastSeen.get(phrase) ?? -WINDOW) + TYPICAL_LENGTH;
      // A common phrase will be near wherever the text goes.
      bits += Math.max(0, Math.log2(WINDOW / distance)) / Math.sqrt(counts.get(phrase) ?? 1);
    }
    // Neighbours in the source are alike in more ways than phrases show.
    return (bits / texts[index].length) * (index === previous + 1 ? 1.5 : 1);
  };
  while (waiting.size > 0) {
    const scores = [...waiting].map(likeness);
    previous = [...waiting][scores.indexOf(Math.max(...scores))];
    waiting.delete(previous);
    ordered.push(texts[previous]);
    position += texts[previous].length;
    for (const phrase of shared[previous]) lastSeen.set(phrase, position);
  }
  return ordered;
}
