export const LARGEST_FLOAT = 3.4028234663852886e38;

/** The number with the fewest digits that rounds to this 32-bit float. */
export function shortestFloat(value: number): number {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return value;
  const float = Math.fround(value);
  if (Math.abs(float) === LARGEST_FLOAT) return Math.sign(float) * 3.4028234e38;
  // A normal float keeps any six digits, so if fewer will do, the rest of the six are zeros.
  for (let digits = Math.abs(float) < 2 ** -126 ? 1 : 6; digits < 10; digits++) {
    const candidate = Number(float.toPrecision(digits));
    // WGSL refuses a literal above the largest float, even one that rounds to it.
    if (Math.fround(candidate) === float && Math.abs(candidate) <= LARGEST_FLOAT) return candidate;
  }
  return float;
}

/** A finite double as both languages spell a floating-point number: `1.0`, `0.25`, `1e-7`, `-0.0`. */
export function doubleLiteral(value: number): string {
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const text = (Math.abs(value) >= 1e10 ? value.toExponential() : String(value)).replace('e+', 'e');
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** The shortest literal for a finite 32-bit float. */
export function floatLiteral(value: number): string {
  return doubleLiteral(shortestFloat(value));
}
