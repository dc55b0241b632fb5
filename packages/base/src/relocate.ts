/** The way back from a place in a `MappedText` to what its author wrote. */
import type { Diagnostic, Location, Note } from './diagnostic';
import { type MappedText, type OriginSpan, sliceText, spanOver } from './mapped-text';
import { countUpTo } from './source-file';

/** The text that was compiled under a path, if it was a mapped one. */
export type MappedTexts = (path: string) => MappedText | undefined;

const lineTables = new WeakMap<object, number[]>();

/** As the compiler counts: a lone CR ends a line, and a byte order mark has no column. */
function lineStartsOf(owner: object, text: string): number[] {
  let starts = lineTables.get(owner);
  if (!starts) {
    const ends = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
    starts = [text.startsWith('\ufeff') ? 1 : 0].concat(ends);
    lineTables.set(owner, starts);
  }
  return starts;
}

function locationOf({ origins }: MappedText, span: OriginSpan | undefined): Location | undefined {
  if (!span) return undefined;
  const { path, source } = origins[span.origin];
  const starts = lineStartsOf(origins[span.origin], source);
  const first = Math.max(span.start, starts[0]);
  const last = Math.max(first, span.end - 1);
  const [line, endLine] = [countUpTo(starts, first), countUpTo(starts, last)];
  const location = {
    path,
    line,
    column: first - starts[line - 1] + 1,
    endLine,
    endColumn: last - starts[endLine - 1] + 2,
  };
  const lineText = source.slice(starts[line - 1], starts[line]).replace(/[\r\n]+$/, '');
  return Object.defineProperty(location, 'lineText', { value: lineText });
}

/** Where the author is sent for a slice. Text that nobody wrote has no location. */
export function locateText(text: MappedText): Location | undefined {
  return locationOf(text, spanOver(text.pieces.map(({ from, site }) => site ?? from)));
}

/** What lies at a location that the compiler gave. */
export function textAt(whole: MappedText, { line, column, endLine, endColumn }: Location): MappedText {
  const starts = lineStartsOf(whole, whole.text);
  const offsetOf = (row: number, place: number): number =>
    Math.min(whole.text.length, (starts[row - 1] ?? Infinity) + place - 1);
  return sliceText(whole, offsetOf(line, column), offsetOf(endLine, endColumn));
}

export function relocate(location: Location, texts: MappedTexts): Location | undefined {
  const whole = texts(location.path);
  return whole ? locateText(textAt(whole, location)) : location;
}

function libraryNotes({ location, label }: Diagnostic, texts: MappedTexts): Note[] {
  const whole = location && texts(location.path);
  const found = whole && textAt(whole, location);
  const inside = found?.pieces[0]?.site && locationOf(found, spanOver(found.pieces.map(({ from }) => from)));
  return inside ? [{ message: label ?? 'in the text that this brings in', location: inside }] : [];
}

/** The diagnostic with each of its locations carried back. */
export function relocateDiagnostic(diagnostic: Diagnostic, texts: MappedTexts): Diagnostic {
  const carry = <Part extends Note>(part: Part): Part => {
    if (!part.location) return part;
    const moved: Part = { ...part, location: relocate(part.location, texts) };
    if (!moved.location) delete moved.location;
    return moved;
  };
  return { ...carry(diagnostic), notes: [...libraryNotes(diagnostic, texts), ...diagnostic.notes.map(carry)] };
}
