import type { SourceProblem, SourceToken } from './tree';

/** A place in a run of tokens, and what has been found wrong up to it. */
export class Cursor {
  readonly problems: SourceProblem[] = [];
  /** How many brackets and statements enclose it. */
  depth = 0;
  private index = 0;

  constructor(
    private readonly tokens: readonly SourceToken[],
    /** The names that the file defines. */
    private readonly macros: ReadonlySet<string>,
  ) {}

  get token(): SourceToken {
    return this.tokens[this.index];
  }

  get isAtEnd(): boolean {
    return this.token.kind === 'end';
  }

  /** A directive stands before the token, so it may never be compiled together with the one before. */
  get followsDirective(): boolean {
    return this.token.leading.some(({ kind }) => kind === 'directive');
  }

  get followsMacro(): boolean {
    return this.index > 0 && this.mayBeMacro(this.tokens[this.index - 1]);
  }

  get startsLine(): boolean {
    return this.token.leading.some((trivia) => trivia.kind === 'branch' || /[\r\n]/.test(trivia.text));
  }

  is(spelling: string, ahead = 0): boolean {
    return this.tokens[this.index + ahead]?.spelling === spelling;
  }

  take(): SourceToken {
    return this.tokens[this.index++];
  }

  /** Those of other files are known only by the custom of writing them in capitals. */
  mayBeMacro({ kind, spelling }: SourceToken): boolean {
    return kind === 'word' && (this.macros.has(spelling) || /^[A-Z_][A-Z\d_]+$/.test(spelling));
  }

  report(message: string, { start, text }: SourceToken = this.token, isCutOff = this.isAtEnd): void {
    this.problems.push({ message, start, end: start + text.length, isCutOff });
  }

  expected(what: string): void {
    if (!this.followsDirective || this.isAtEnd)
      this.report(`expected ${what}, found ${this.isAtEnd ? 'the end of the file' : `'${this.token.spelling}'`}`);
  }
}
