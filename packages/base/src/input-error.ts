import type { Diagnostic } from './diagnostic';

/** A call was given the wrong thing. One that returns a `Result` turns this into a diagnostic. */
export class InputError extends TypeError {
  override readonly name = 'InputError';

  constructor(
    readonly code: 'invalid-input' | 'invalid-option' | 'invalid-binary',
    message: string,
    readonly help?: string,
  ) {
    super(message);
  }
}

/** By name, since two layers may each have their own release of this package. */
const isInputError = (error: unknown): error is InputError => error instanceof Error && error.name === 'InputError';

/** Stops a call that was given the wrong thing, which would otherwise look like a bug in the compiler. */
export function expectInput(holds: unknown, expected: string): asserts holds {
  if (!holds) throw new InputError('invalid-input', `expected ${expected}`);
}

export function expectSource(source: unknown): void {
  expectInput(typeof source === 'string', 'the source as a string');
}

/** What a public call reports for something that was thrown inside it. */
export function diagnoseThrow(error: unknown): Diagnostic[] {
  if (error instanceof AggregateError) return error.errors.flatMap(diagnoseThrow);
  if (isInputError(error)) {
    const { code, message, help } = error;
    return [{ severity: 'error', code, message, notes: help ? [{ message: help }] : [] }];
  }
  const { message, stack = '' } = error instanceof Error ? error : { message: String(error) };
  const notes = [{ message: `this is a bug in Tepui; please report it\n${stack}` }];
  return [{ severity: 'error', code: 'internal-error', message: `internal error: ${message}`, notes }];
}
