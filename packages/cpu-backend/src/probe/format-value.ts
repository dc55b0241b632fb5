import type { Value } from '../runtime/values';

/** The fewest digits that tell a float from its neighbours. */
function formatNumber(value: number): string {
  if (Number.isInteger(value) || Math.fround(value) !== value) return String(value);
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(Number(value.toPrecision(9)));
}

/** As a person would read it: `0.1`, `(1, NaN)`, `{ power: 2 }`. */
export function formatValue(value: Value): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return `(${value.map(formatValue).join(', ')})`;
  const members = Object.entries(value).map(([name, member]) => `${name}: ${formatValue(member)}`);
  return `{ ${members.join(', ')} }`;
}
