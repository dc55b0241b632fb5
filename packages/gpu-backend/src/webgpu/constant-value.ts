/** What the emitters and the host helpers agree that a specialisation constant can be given. */

import { shapeOf } from './glsl-type';

/** What a value for a constant of this type must be, if `value` is not that. */
export function expectedValue(type: string, value: unknown): string | undefined {
  if (type === 'bool') return typeof value === 'boolean' || value === 0 || value === 1 ? undefined : 'true or false';
  const { scalar, width } = shapeOf(type);
  const number = typeof value === 'number' ? storedValue(type, value) : Number.NaN;
  // A half rounds 65520 up to infinity.
  if (scalar === 'float') return Math.abs(number) < (width === 16 ? 65520 : Infinity) ? undefined : `a ${type}`;
  // A number past 53 bits may already have been rounded.
  const end = 2 ** Math.min(scalar === 'sint' ? width - 1 : width, 53);
  const least = scalar === 'sint' ? -end : 0;
  return Number.isInteger(number) && number >= least && number < end
    ? undefined
    : `an integer from ${least} to ${end - 1}`;
}

/** As a constant of this type holds it. */
export function storedValue(type: string, value: number | boolean): number {
  return type === 'float' ? Math.fround(Number(value)) : Number(value);
}

/** A constant goes by its name and by its id. */
export function isKeyOf(key: string, constant: { name: string; id: number; aliases?: string[] }): boolean {
  return key === constant.name || key === String(constant.id) || constant.aliases?.includes(key) === true;
}
