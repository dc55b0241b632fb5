import type { Position } from './diagnostic';

/** The number of entries of an ascending list that are at most `value`. */
export function countUpTo(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One text of a compilation, and the way back from what the lexer reads to what the author wrote. */
export class SourceFile {
  /** What the lexer reads: no byte order mark, no lone CR and no line continuations. */
  readonly text: string;
  /** The same with its line continuations, so that its lines are the author's. */
  readonly written: string;
  /** Where in `text` each continuation was taken out, and how many characters were gone by then. */
  private readonly splices: number[] = [];
  private readonly removed: number[] = [0];
  private readonly markLength: number;
  private lineStarts: number[] | null = null;

  constructor(
    readonly path: string,
    source: string,
    /** The position of the first character. */
    readonly base: Position,
  ) {
    const unmarked = source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
    this.markLength = source.length - unmarked.length;
    this.written = unmarked.includes('\r') ? unmarked.replace(/\r(?!\n)/g, '\n') : unmarked;
    this.text = this.written.includes('\\') ? this.joinContinuedLines() : this.written;
  }

  lineOf(pos: Position): number {
    return countUpTo(this.lines(), this.writtenOffset(pos));
  }

  columnOf(pos: Position): number {
    return this.writtenOffset(pos) - this.lines()[this.lineOf(pos) - 1] + 1;
  }

  /** The offset in the source as it was given, with its byte order mark and its line continuations. */
  offsetOf(pos: Position): number {
    return this.markLength + this.writtenOffset(pos);
  }

  lineText(line: number): string | undefined {
    const lines = this.lines();
    return line > lines.length ? undefined : this.written.slice(lines[line - 1], lines[line]).replace(/\r?\n$/, '');
  }

  private joinContinuedLines(): string {
    let removed = 0;
    return this.written.replace(/\\\r?\n/g, (continuation: string, offset: number): string => {
      this.splices.push(offset - removed);
      removed += continuation.length;
      this.removed.push(removed);
      return '';
    });
  }

  private writtenOffset(pos: Position): number {
    const offset = pos - this.base;
    return offset + this.removed[countUpTo(this.splices, offset)];
  }

  private lines(): number[] {
    if (this.lineStarts) return this.lineStarts;
    const { written } = this;
    this.lineStarts = [0];
    for (let at = written.indexOf('\n'); at >= 0; at = written.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
    return this.lineStarts;
  }
}
