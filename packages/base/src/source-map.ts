import type { Location, Locator, Position } from './diagnostic';
import { countUpTo, SourceFile } from './source-file';

const TOKEN = /\.?\d[\w.]*|\w+|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|[-+*/%<>=!&|^]=|[^\r\n]/uy;

/** All the texts of one compilation, laid end to end so that a position is one integer. */
export class SourceMap implements Locator {
  readonly files: SourceFile[] = [];
  private readonly bases: Position[] = [];
  private size = 0;

  add(path: string, source: string): SourceFile {
    const file = new SourceFile(path, source, this.size);
    this.files.push(file);
    this.bases.push(file.base);
    // The gap gives the end of each file a position of its own.
    this.size += file.text.length + 1;
    return file;
  }

  fileAt(pos: Position): SourceFile {
    return this.files[countUpTo(this.bases, pos) - 1];
  }

  locate(pos: Position, end?: Position): Location | undefined {
    if (pos < 0 || pos >= this.size) return undefined;
    const file = this.fileAt(pos);
    // A macro can put its arguments in another order, and a construct can end in another file.
    const stop = end !== undefined && end > pos && end <= file.base + file.text.length ? end : tokenEnd(file, pos);
    const last = Math.max(pos, stop - 1);
    const line = file.lineOf(pos);
    const location: Location = {
      path: file.path,
      line,
      column: file.columnOf(pos),
      endLine: file.lineOf(last),
      endColumn: file.columnOf(last) + 1,
    };
    return Object.defineProperty(location, 'lineText', { value: file.lineText(line) });
  }
}

function tokenEnd(file: SourceFile, pos: Position): Position {
  TOKEN.lastIndex = pos - file.base;
  return TOKEN.test(file.text) ? file.base + TOKEN.lastIndex : pos;
}
