import { printable } from '@tepui/base';

export type Row = Readonly<Record<string, unknown>>;

/** Indented columns under a header. A column that no row fills is left out. */
export function formatTable(rows: readonly Row[], columns: readonly string[]): string {
  const shown = columns.filter((column) => rows.some((row) => row[column] !== undefined));
  const cell = (value: unknown): string => printable(Array.isArray(value) ? value.join(', ') : String(value ?? ''));
  const lines = [shown, ...rows.map((row) => shown.map((column) => cell(row[column])))];
  const widths = shown.map((_, i) => lines.reduce((widest, line) => Math.max(widest, line[i].length), 0));
  return lines.map((line) => `  ${line.map((text, i) => text.padEnd(widths[i])).join('  ')}`.trimEnd()).join('\n');
}
