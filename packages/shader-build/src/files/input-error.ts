import type { Diagnostic, Location } from '@tepui/compiler';

/** Wrong usage, or a file that cannot be read or written: the user's to mend, and no fault of a shader. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly location?: Location,
  ) {
    super(message);
  }

  toDiagnostic(): Diagnostic {
    return { severity: 'error', code: 'bad-input', message: this.message, location: this.location, notes: [] };
  }
}

/** Why a file operation failed, without Node's code, call name and second copy of the path. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message;
}

/** For what can be done without, or is reported elsewhere: gives nothing in place of an `InputError`. */
export function unlessUnusable<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
