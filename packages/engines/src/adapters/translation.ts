import { type Diagnostic, formatDiagnostics, isError } from '@tepui/base';

/** `report` is for the console: why there is no code, or what warnings it has. */
export interface Translation<Code> {
  readonly code?: Code;
  readonly report: string;
}

export function errorsIn(diagnostics: readonly Diagnostic[]): string {
  return formatDiagnostics(diagnostics.filter(isError));
}

export function refusal(subject: string, reason: string | readonly Diagnostic[]): Translation<never> {
  return {
    report: `${subject} cannot run on WebGPU:${typeof reason === 'string' ? ` ${reason}` : `\n${errorsIn(reason)}`}`,
  };
}
