import { type Diagnostic, formatDiagnostics } from '@tepui/base';
import type { Layout } from '@tepui/compiler';
import { listDifferences } from './layout-conditions';

/** `report` is for the console: why there is no code, or what warnings it has. */
export interface Translation<Code> {
  readonly code?: Code;
  readonly report: string;
}

export function refusal(subject: string, reason: string | readonly Diagnostic[]): Translation<never> {
  const text =
    typeof reason === 'string'
      ? ` ${reason}`
      : `\n${formatDiagnostics(reason.filter(({ severity }) => severity === 'error'))}`;
  return { report: `${subject} cannot run on WebGPU:${text}` };
}

export function withWarnings<Code>(
  subject: string,
  code: Code,
  { layout, diagnostics }: { layout: Layout; diagnostics: Diagnostic[] },
): Translation<Code> {
  const differences = listDifferences(layout).map((difference) => `${subject} on WebGPU: ${difference}\n`);
  return { code, report: differences.join('') + formatDiagnostics(diagnostics) };
}
