/** A span in the author's own file. Lines and columns start at 1, and the end is exclusive. */
export interface Location {
  path: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The text of `line`, for code frames. Not enumerable, so it stays out of JSON and of comparisons. */
  readonly lineText?: string;
}

export interface Note {
  message: string;
  location?: Location;
}

/**
 * Stable and kebab-case, such as `precision-mismatch`. A plain `string` is not one, so the type checker can list every
 * code that the source reports.
 */
export type DiagnosticCode = Lowercase<string>;

export interface Diagnostic {
  severity: 'error' | 'warning';
  code: DiagnosticCode;
  message: string;
  location?: Location;
  /** What a code frame prints beside the carets under `location`. */
  label?: string;
  /** A note with a location is a second frame. One without is a line of help. */
  notes: Note[];
}

export type Result<T> = (({ ok: true } & T) | { ok: false }) & { diagnostics: Diagnostic[] };

/** An offset into all the text of one compilation, each file after the last. */
export type Position = number;

export const NO_POSITION: Position = -1;

export interface Locator {
  /** Without `end`, the span is the token at `pos`. `NO_POSITION` has no location. */
  locate(pos: Position, end?: Position): Location | undefined;
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}
