/** What the emitters and the host helpers agree that a specialisation constant can be given. */

const INTEGER_RANGES: Readonly<Record<string, readonly [number, number]>> = {
  int: [-0x80000000, 0x7fffffff],
  uint: [0, 0xffffffff],
};

/** What a value for a constant of this type must be, if `value` is not that. */
export function expectedValue(type: string, value: unknown): string | undefined {
  if (type === 'bool') return typeof value === 'boolean' || value === 0 || value === 1 ? undefined : 'true or false';
  const range = INTEGER_RANGES[type];
  if (!range) return typeof value === 'number' && Number.isFinite(storedValue(type, value)) ? undefined : `a ${type}`;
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
