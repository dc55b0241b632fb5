/**
 * The engines keep no map from their rewritten text to the author's: they drop comments and branches, split lines, and rename
 * and move declarations. So a place is found again by the tokens around it.
 */
import {
  blankComments,
  type Diagnostic,
  type Location,
  locateText,
  mappedFile,
  type Note,
  type Origin,
  sliceText,
  textAt,
} from '@tepui/base';

interface Token {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** Each row has the words that an engine may write for one another. */
const SYNONYMS = [
  ['in', 'out', 'varying', 'attribute'],
  ['gl_FragColor', 'glFragColor'],
  ['gl_FragData', 'glFragData'],
  ['gl_FragCoord', 'glFragCoord_'],
  ['gl_FragDepth', 'gl_FragDepthEXT'],
  ['gl_InstanceID', 'gl_InstanceIndex'],
  ['gl_VertexID', 'gl_VertexIndex'],
  ['texture', 'texture2D', 'textureCube'],
  ['textureLod', 'texture2DLodEXT', 'textureCubeLodEXT'],
];

/** The tokens on each side that tell like lines apart. */
const CONTEXT = 16;
/** A line such as `}` says too little by itself. */
const SHORTEST_LINE = 3;
/** The share of the line's other tokens that the author must have written too. */
const LEAST_SHARED = 0.6;

function tokensOf(text: string): Token[] {
  const spellings = new Map(SYNONYMS.flatMap((row) => row.map((word) => [word, row[0]])));
  return Array.from(blankComments(text).matchAll(/\blayout\s*\([^()]*\)|(\w+|\S)/g)).flatMap(
    ({ 1: word, index: start }) =>
      word ? [{ word: spellings.get(word) ?? word, start, end: start + word.length }] : [],
  );
}

/** The length of the longest common subsequence. */
function sharedBy(first: readonly Token[], second: readonly Token[]): number {
  let row = new Array<number>(second.length + 1).fill(0);
  for (const { word } of first) {
    const next = [0];
    for (const [j, other] of second.entries())
      next.push(word === other.word ? row[j] + 1 : Math.max(row[j + 1], next[j]));
    row = next;
  }
  return row[second.length];
}

interface Place {
  readonly tokens: readonly Token[];
  readonly at: number;
}

function sharedAround(first: Place, second: Place, before: number, after: number): number {
  const behind = ({ tokens, at }: Place): Token[] => tokens.slice(Math.max(0, at - before), at);
  const ahead = ({ tokens, at }: Place): Token[] => tokens.slice(at + 1, at + 1 + after);
  return sharedBy(behind(first), behind(second)) + sharedBy(ahead(first), ahead(second));
}

/** How many tokens of its line lie on each side of a place. */
function reachOf(text: string, { tokens, at }: Place): [before: number, after: number] {
  const isOnLine = (other: Token): boolean => {
    const [from, to] = [other.start, tokens[at].start].sort((a, b) => a - b);
    return !text.slice(from, to).includes('\n');
  };
  const before = tokens.slice(Math.max(0, at - CONTEXT), at).filter(isOnLine).length;
  const after = tokens.slice(at + 1, at + 1 + CONTEXT).filter(isOnLine).length;
  return before + after + 1 < SHORTEST_LINE ? [SHORTEST_LINE, after] : [before, after];
}

class Finder {
  private readonly tokens: readonly Token[];
  private readonly authors: readonly (Origin & { tokens: readonly Token[] })[];

  constructor(
    private readonly rewritten: Origin,
    authored: readonly Origin[],
  ) {
    this.tokens = tokensOf(rewritten.source);
    this.authors = authored.map((origin) => ({ tokens: tokensOf(origin.source), ...origin }));
  }

  find(location: Location): Location | undefined {
    const { path, source } = this.rewritten;
    const { start = 0, end = 0 } = textAt(mappedFile(path, source), location).pieces[0]?.from ?? {};
    const place = { tokens: this.tokens, at: this.tokens.findIndex((token) => token.end > start) };
    if (place.at < 0) return undefined;
    const [before, after] = reachOf(source, place);
    const candidates = this.authors.flatMap((author) =>
      author.tokens.flatMap(({ word }, at) => {
        if (word !== this.tokens[place.at].word) return [];
        const other = { tokens: author.tokens, at };
        const onLine = sharedAround(place, other, before, after);
        if (onLine < LEAST_SHARED * (before + after)) return [];
        return [{ author, at, onLine, around: sharedAround(place, other, CONTEXT, CONTEXT) }];
      }),
    );
    const [best] = candidates.sort((a, b) => b.onLine - a.onLine || b.around - a.around);
    if (!best) return undefined;
    const { author, at } = best;
    const length = this.tokens.filter((token) => token.end > start && token.start < end).length || 1;
    const last = author.tokens[Math.min(at + length, author.tokens.length) - 1];
    return locateText(sliceText(mappedFile(author.path, author.source), author.tokens[at].start, last.end));
  }
}

/** What lies in the engine's own text stays there, under a name that says so. */
export function atAuthorsLines(
  diagnostics: readonly Diagnostic[],
  rewritten: Origin,
  authored: readonly Origin[],
): readonly Diagnostic[] {
  if (authored.length === 0) return diagnostics;
  const finder = new Finder(rewritten, authored);
  const inEngines = (location: Location): Location => ({
    ...location,
    path: location.path.replace(/>$/, ', as the engine rewrote it>'),
    lineText: location.lineText,
  });
  const carry = <Part extends Note>(part: Part): Part =>
    part.location ? { ...part, location: finder.find(part.location) ?? inEngines(part.location) } : part;
  return diagnostics.map((each) => ({ ...carry(each), notes: each.notes.map(carry) }));
}
