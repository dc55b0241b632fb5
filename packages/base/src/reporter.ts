import type { Diagnostic, DiagnosticCode, Locator, Note, Position, Result } from './diagnostic';
import { diagnoseThrow } from './input-error';
import { DEFAULT_LIMITS, type Limits } from './limits';

/** Unwinds to the public boundary once a limit is passed. Its diagnostic has been reported already. */
class Abandoned extends Error {}

/** Thrown past a limit by code that has no reporter. `guard` makes it a diagnostic. */
export class LimitError extends Error {
  override readonly name = 'LimitError';

  constructor(
    readonly code: DiagnosticCode,
    message: string,
    readonly pos: Position,
  ) {
    super(message);
  }
}

/** By name, since two layers may each have their own release of this package. */
const isLimitError = (error: unknown): error is LimitError => error instanceof Error && error.name === 'LimitError';

/** Adds advice to a diagnostic, if there is any to give. */
export function addHelp(diagnostic: Diagnostic, message: string | undefined): void {
  if (message) diagnostic.notes.push({ message });
}

/** Collects the diagnostics of one call. */
export class Reporter {
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;

  constructor(
    /** Resolves the positions given to this reporter. Whoever moves on to another shader replaces it. */
    public locator: Locator,
    private readonly limit: number,
  ) {}

  error(code: DiagnosticCode, message: string, pos: Position, end?: Position): Diagnostic {
    if (this.errorCount >= this.limit)
      this.abandon('limit-diagnostics', `stopped after ${this.limit} errors`, pos, end);
    this.errorCount++;
    return this.add('error', code, message, pos, end);
  }

  warning(code: DiagnosticCode, message: string, pos: Position, end?: Position): Diagnostic {
    if (this.diagnostics.length - this.errorCount >= this.limit)
      return { severity: 'warning', code, message, notes: [] };
    return this.add('warning', code, message, pos, end);
  }

  /** Reports an error after which there is no use in going on, and leaves through `guard`. */
  abandon(code: DiagnosticCode, message: string, pos: Position, end?: Position): never {
    this.errorCount++;
    this.add('error', code, message, pos, end);
    throw new Abandoned(message);
  }

  note(message: string, pos: Position, end?: Position): Note {
    const location = this.locator.locate(pos, end);
    return location ? { message, location } : { message };
  }

  /** Runs a public call, so that it fails if an error was reported, and never throws. */
  guard<T extends object>(run: () => T | undefined): Result<T> {
    const { diagnostics } = this;
    try {
      const value = run();
      if (value && this.errorCount === 0) return { ok: true, ...value, diagnostics };
    } catch (error) {
      if (isLimitError(error)) this.add('error', error.code, error.message, error.pos);
      else if (!(error instanceof Abandoned)) this.diagnostics.push(...diagnoseThrow(error));
    }
    return { ok: false, diagnostics };
  }

  private add(
    severity: Diagnostic['severity'],
    code: DiagnosticCode,
    message: string,
    pos: Position,
    end?: Position,
  ): Diagnostic {
    const diagnostic = { severity, code, ...this.note(message, pos, end), notes: [] };
    this.diagnostics.push(diagnostic);
    return diagnostic;
  }
}

/** For a reporter that has no text yet. */
export const NO_LOCATOR: Locator = { locate: () => undefined };

export function createReporter(options?: { limits?: Partial<Limits> }): Reporter {
  return new Reporter(NO_LOCATOR, options?.limits?.diagnostics ?? DEFAULT_LIMITS.diagnostics);
}
