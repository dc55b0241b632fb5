/** The way from the compiler's positions and locations back to offsets in the author's files. */
import {
  countUpTo,
  getOrMake,
  type Location,
  type MappedText,
  type MappedTexts,
  mappedFile,
  type Position,
  type SourceMap,
  textAt,
} from '@tepui/base';
import type { Place } from '../answers';

export function placeKey({ path, start }: Place): string {
  return `${start} ${path}`;
}

export function comparePlaces(a: Place, b: Place): number {
  return a.path === b.path ? a.start - b.start : a.path < b.path ? -1 : 1;
}

/** Such as `<prelude>`, or an engine's `<chunk>`. */
export function isMadeUpPath(path: string): boolean {
  return path.startsWith('<');
}

/** Where a character was copied from, and whether that is a library's text. */
function traceBack(mapped: MappedText, offset: number): { path: string; at: number; isBorrowed: boolean } | undefined {
  const index = countUpTo(mapped.starts, offset) - 1;
  const { from, copied, site } = mapped.pieces[index] ?? {};
  if (!from || !copied) return undefined;
  const at = from.start + offset - mapped.starts[index];
  return { path: mapped.origins[from.origin].path, at, isBorrowed: site !== undefined };
}

/** Where an offset in one of its origins is in a mapped text. */
export function offsetWithin(mapped: MappedText, path: string, offset: number): number | undefined {
  for (const [index, { from, copied }] of mapped.pieces.entries()) {
    if (from && copied && mapped.origins[from.origin].path === path && from.start <= offset && offset <= from.end)
      return mapped.starts[index] + offset - from.start;
  }
  return undefined;
}

export class TextMap {
  /** The author's text of each file that was read. */
  readonly files = new Map<string, string>();
  mapped: MappedTexts = () => undefined;
  private readonly wholeFiles = new Map<string, MappedText>();

  constructor(private readonly isDependency: (path: string) => boolean) {}

  addOrigins(mapped: MappedText | undefined): void {
    for (const { path, source } of mapped?.origins ?? []) this.files.set(path, source);
  }

  /** Undefined unless both ends were copied from one file. */
  placeOf(sources: SourceMap, pos: Position, end: Position): Place | undefined {
    const file = sources.fileAt(pos);
    if (!file || end > file.base + file.text.length) return undefined;
    const width = end > pos ? 1 : 0;
    const [first, last] = [file.offsetOf(pos), file.offsetOf(Math.max(pos, end - 1))];
    const mapped = this.mapped(file.path);
    const [from, to] = mapped
      ? [traceBack(mapped, first), traceBack(mapped, last)]
      : [first, last].map((at) => ({ path: file.path, at }));
    if (!from || from.path !== to?.path || to.at < from.at || isMadeUpPath(from.path)) return undefined;
    return { path: from.path, start: from.at, end: to.at + width };
  }

  /** Whether the character at a position is the user's to change. */
  isEditable(sources: SourceMap, pos: Position): boolean {
    const file = sources.fileAt(pos);
    const mapped = file && this.mapped(file.path);
    const from = mapped ? traceBack(mapped, file.offsetOf(pos)) : file && { path: file.path, isBorrowed: false };
    return from !== undefined && !from.isBorrowed && !isMadeUpPath(from.path) && !this.isDependency(from.path);
  }

  /** Of a location that has been carried back to the author's lines. */
  placeAt(location: Location | undefined): Place | undefined {
    const source = location && this.files.get(location.path);
    if (!location || source === undefined || isMadeUpPath(location.path)) return undefined;
    const { path } = location;
    const whole = getOrMake(this.wholeFiles, path, () => mappedFile(path, source));
    const span = textAt(whole, location).pieces[0].from;
    return span && { path, start: span.start, end: span.end };
  }
}
