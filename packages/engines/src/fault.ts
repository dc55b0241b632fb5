import type { DiagnosticCode } from '@tepui/base';
import { type Diagnostic, locateText, type MappedText } from '@tepui/base';

/** What the host itself would refuse. It ends an expansion, and becomes its diagnostic. */
export class Fault extends Error {
  readonly diagnostic: Diagnostic;

  constructor(code: DiagnosticCode, message: string, at: MappedText, help?: string) {
    super(message);
    const notes = help ? [{ message: help }] : [];
    this.diagnostic = { severity: 'error', code, message, location: locateText(at), notes };
  }
}
