import { diagnoseThrow, type Result } from '@tepui/base';

export type BinaryFault = 'not-a-binary' | 'truncated-binary' | 'damaged-binary' | 'newer-binary' | 'invalid-binary';

/** Unwinds from the first bad byte to `refuseBadBytes`. */
export class BadBinary extends Error {
  constructor(
    readonly code: BinaryFault,
    message: string,
  ) {
    super(message);
  }
}

export function describeInvalid(reason: string): string {
  return `the program binary is intact but not valid: ${reason}`;
}

/** For contents that have the right checksum and still make no sense. */
export function invalid(reason: string): never {
  throw new BadBinary('invalid-binary', describeInvalid(reason));
}

/** Runs a public call that reads bytes, so that it never throws. */
export function refuseBadBytes<T extends object>(read: () => T): Result<T> {
  try {
    return { ok: true, ...read(), diagnostics: [] };
  } catch (error) {
    if (!(error instanceof BadBinary)) return { ok: false, diagnostics: diagnoseThrow(error) };
    return { ok: false, diagnostics: [{ severity: 'error', code: error.code, message: error.message, notes: [] }] };
  }
}
