/** The formatter turns the source tree into a row of pieces, and then prints those. */

/** A token, a comment or a directive, and how it stands to the piece before it. */
export interface Piece {
  readonly kind: 'token' | 'comment' | 'directive' | 'verbatim';
  readonly text: string;
  /** Line ends before it. Two leave a blank line. */
  breaks: 0 | 1 | 2;
  /** Spaces before it. At the start of a line only a table's rows have any. */
  gap: number;
  /** How many levels it is indented by if it starts a line, beyond what `within` gives. */
  readonly level: number;
  /** The innermost bracket of its statement that is open. */
  readonly within: Bracket | undefined;
  /** The bracket that it opens. */
  opens: Bracket | undefined;
  readonly closes: boolean;
  /** A line that is too long is broken before the piece of the least cost. */
  readonly cost: number;
}

export interface Bracket {
  /** How many others enclose it. */
  readonly depth: number;
  /** Its values form a table, or could: the formatter never breaks their lines, and keeps them under one another. */
  readonly isTable: boolean;
  /** How many conditionals enclose it. */
  readonly conditionals: number;
}

export const NEVER_BREAK = Number.POSITIVE_INFINITY;

/** The names of `.editorconfig`'s properties. */
export interface FormatStyle {
  /** Defaults to `space`. */
  indentStyle: 'space' | 'tab';
  /** In columns, of a tab too. Defaults to 4. */
  indentSize: number;
  /** Defaults to 120. */
  maxLineLength: number;
  /** Defaults to what ends the first line. */
  endOfLine: 'lf' | 'crlf' | 'cr';
  /** Defaults to true. */
  insertFinalNewline: boolean;
}
