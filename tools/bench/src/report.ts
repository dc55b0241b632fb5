export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  );
  console.log(`\n${title}\n${lines.join('\n')}`);
}

export const COMPARISON_HEADER = ['measure', 'programs', 'Tepui', 'peer', 'ratio', 'target'];

export function comparison(
  measure: string,
  count: number,
  ours: number,
  peer: number,
  unit: string,
  target: number | string,
): string[] {
  const figure = (value: number): string => `${value.toFixed(unit === 'ms' && value < 100 ? 2 : 0)} ${unit}`.trim();
  return [
    measure,
    `${count}`,
    figure(ours),
    figure(peer),
    `${(ours / peer).toFixed(2)}×`,
    typeof target === 'number' ? `≤ ${target}×` : target,
  ];
}
