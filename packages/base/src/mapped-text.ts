/** Text that is made of pieces of other texts, and knows where each came from. */
import { countUpTo } from './source-file';

/** A text as its author wrote it. */
export interface Origin {
  readonly path: string;
  readonly source: string;
}

/** Offsets into one of `origins`. The end is exclusive. */
export interface OriginSpan {
  readonly origin: number;
  readonly start: number;
  readonly end: number;
}

export interface TextPiece {
  /** Text that nobody wrote has none. */
  readonly from?: OriginSpan;
  /** Whether it is the very text at `from`. If not, each of its characters stands for all of that. */
  readonly copied: boolean;
  /** For a library's text: what brought it in, and is blamed for its faults. */
  readonly site?: OriginSpan;
}

/** Plain data, so that it can key a cache and go to a worker. */
export interface MappedText {
  readonly text: string;
  readonly origins: readonly Origin[];
  readonly pieces: readonly TextPiece[];
  /** Where in `text` each piece starts. */
  readonly starts: readonly number[];
}

export interface TextEdit {
  start: number;
  end: number;
  /** A plain string stands for the text that it replaces. */
  text: MappedText | string;
}

/** A whole file, unchanged. */
export function mappedFile(path: string, source: string): MappedText {
  const from = { origin: 0, start: 0, end: source.length };
  return { text: source, origins: [{ path, source }], pieces: [{ from, copied: true }], starts: [0] };
}

/** The pieces that hold the characters from `start` to `end`, cut to fit. An empty slice still has its place. */
export function sliceText(whole: MappedText, start: number, end = whole.text.length): MappedText {
  const pieces: TextPiece[] = [];
  const starts: number[] = [];
  for (let index = Math.max(0, countUpTo(whole.starts, start) - 1); index < whole.pieces.length; index++) {
    const [piece, at, next = whole.text.length] = [whole.pieces[index], whole.starts[index], whole.starts[index + 1]];
    if (at >= end && pieces.length > 0) break;
    const [first, last] = [Math.max(at, start), Math.min(next, end)];
    const { from, copied, site } = piece;
    const cut = from && { origin: from.origin, start: from.start + first - at, end: from.start + last - at };
    pieces.push(copied ? { from: cut, copied, site } : piece);
    starts.push(first - start);
  }
  return { text: whole.text.slice(start, end), origins: whole.origins, pieces, starts };
}

/** A plain string among the parts has no origin. */
export function concatText(parts: Iterable<MappedText | string>): MappedText {
  const indices = new Map<Origin, number>();
  const pieces: TextPiece[] = [];
  const starts: number[] = [];
  let text = '';
  const moved = (span: OriginSpan | undefined, origins: readonly Origin[]): OriginSpan | undefined => {
    if (!span) return undefined;
    const origin = indices.get(origins[span.origin]) ?? indices.size;
    indices.set(origins[span.origin], origin);
    return origin === span.origin ? span : { origin, start: span.start, end: span.end };
  };
  for (const part of parts) {
    if (typeof part === 'string') {
      if (part === '') continue;
      pieces.push({ copied: false });
      starts.push(text.length);
      text += part;
      continue;
    }
    part.pieces.forEach(({ from, copied, site }, index) => {
      pieces.push({ from: moved(from, part.origins), copied, site: moved(site, part.origins) });
      starts.push(text.length + part.starts[index]);
    });
    text += part.text;
  }
  return { text, origins: [...indices.keys()], pieces, starts };
}

/** From the first piece that has a span, to the last that follows it in the same origin. */
export function spanOver(spans: readonly (OriginSpan | undefined)[]): OriginSpan | undefined {
  const first = spans.find((span) => span !== undefined);
  if (!first) return undefined;
  const further = (end: number, span?: OriginSpan): number =>
    span?.origin === first.origin ? Math.max(end, span.end) : end;
  return { origin: first.origin, start: first.start, end: spans.reduce(further, first.end) };
}

/** New text whose faults are shown at `original`. */
export function standIn(text: string, { origins, pieces }: MappedText): MappedText {
  const from = spanOver(pieces.map((piece) => piece.from));
  return { text, origins, pieces: [{ from, copied: false, site: pieces[0]?.site }], starts: [0] };
}

/** A library's text, whose faults are shown at the `site` that asks for it, and in a note where they lie. */
export function borrowText(library: MappedText, site: MappedText): MappedText {
  const blamed = spanOver(site.pieces.map((piece) => piece.site ?? piece.from));
  if (!blamed) return library;
  const origins = [...library.origins, site.origins[blamed.origin]];
  const span = { origin: library.origins.length, start: blamed.start, end: blamed.end };
  const pieces = library.pieces.map(({ from, copied }) => ({ from, copied, site: span }));
  return { text: library.text, origins, pieces, starts: library.starts };
}

/** The edits are in order, and do not overlap. */
export function editText(whole: MappedText, edits: Iterable<TextEdit>): MappedText {
  const parts: MappedText[] = [];
  let done = 0;
  for (const { start, end, text } of edits) {
    if (start > done) parts.push(sliceText(whole, done, start));
    parts.push(typeof text === 'string' ? standIn(text, sliceText(whole, start, end)) : text);
    done = end;
  }
  return parts.length === 0 ? whole : concatText([...parts, sliceText(whole, done)]);
}

/** Replaces each match of a global pattern. Where `replace` gives undefined, the match stays. */
export function replaceText(
  whole: MappedText,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => MappedText | string | undefined,
): MappedText {
  const edits: TextEdit[] = [];
  for (const match of whole.text.matchAll(pattern)) {
    const text = replace(match);
    if (text !== undefined) edits.push({ start: match.index, end: match.index + match[0].length, text });
  }
  return editText(whole, edits);
}
