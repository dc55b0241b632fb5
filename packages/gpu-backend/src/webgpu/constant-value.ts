/** What the emitters and the host helpers agree that a specialisation constant can be given. */

const INTEGER_RANGES: Readonly<Record<string, readonly [number, number]>> = {
  int: [-0x80000000, 0x7fffffff],
  uint: [0, 0xffffffff],
  int8_t: [-0x80, 0x7f],
  uint8_t: [0, 0xff],
  int16_t: [-0x8000, 0x7fff],
  uint16_t: [0, 0xffff],
  // A larger number may already have been rounded.
  int64_t: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  uint64_t: [0, Number.MAX_SAFE_INTEGER],
};

/** The least number that a 16-bit float rounds to infinity. */
const HALF_OVERFLOW = 65520;

/** What a value for a constant of this type must be, if `value` is not that. */
export function expectedValue(type: string, value: unknown): string | undefined {
  if (type === 'bool') return typeof value === 'boolean' || value === 0 || value === 1 ? undefined : 'true or false';
  const range = INTEGER_RANGES[type];
  const overflow = type === 'float16_t' ? HALF_OVERFLOW : Infinity;
  if (!range) return typeof value === 'number' && Math.abs(storedValue(type, value)) < overflow ? undefined : `a ${type}`;
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= range[0] && value <= range[1];
  return fits ? undefined : `an integer from ${range[0]} to ${range[1]}`;
}

/** As a constant of this type holds it. */
export function storedValue(type: string, value: number | boolean): number {
  return type === 'float' ? Math.fround(Number(value)) : Number(value);
}

/** A constant goes by its name and by its id. */
export function isKeyOf(key: string, constant: { name: string; id: number; aliases?: string[] }): boolean {
  return key === constant.name || key === String(constant.id) || constant.aliases?.includes(key) === true;
}
