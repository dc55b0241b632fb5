import type { Location, Locator, Position } from '@tepui/base';

/** The places that a binary recorded. A position is the index of one. */
export class PositionTable implements Locator {
  private readonly paths: string[] = [];
  private readonly numbers: number[] = [];

  add(path: string, line: number, column: number, endLine: number, endColumn: number): Position {
    this.numbers.push(line, column, endLine, endColumn);
    return this.paths.push(path) - 1;
  }

  locate(pos: Position): Location | undefined {
    if (pos < 0 || pos >= this.paths.length) return undefined;
    const [line, column, endLine, endColumn] = this.numbers.slice(pos * 4, pos * 4 + 4);
    return { path: this.paths[pos], line, column, endLine, endColumn };
  }
}
