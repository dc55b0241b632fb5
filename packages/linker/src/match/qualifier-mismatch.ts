import { type Qualifiers, UNSET } from '@tepui/glsl-ir';

export type QualifierKey = keyof Qualifiers;

function describeQualifier(qualifiers: Qualifiers, key: QualifierKey): string {
  const value = qualifiers[key];
  const word =
    key === 'perPrimitive' ? 'perprimitiveEXT' : key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  if (key === 'rowMajor') return value ? "'row_major'" : "'column_major'";
  if (typeof value === 'boolean') return value ? `'${word}'` : `not '${word}'`;
  if (typeof value === 'number') return value === UNSET ? `without '${word}'` : `'${word} = ${value}'`;
  if (key === 'sampling' && value === 'center') return "neither 'centroid' nor 'sample'";
  if (key === 'format' && value === '') return 'without a format';
  return value === 'none' ? 'without an interpolation qualifier' : `'${value}'`;
}

/** Describes both sides of the first of `keys` in which two declarations differ. */
export function compareQualifiers(
  first: Qualifiers,
  second: Qualifiers,
  keys: readonly QualifierKey[],
): readonly [string, string] | undefined {
  if (first === second) return undefined;
  const key = keys.find((candidate) => first[candidate] !== second[candidate]);
  return key && [describeQualifier(first, key), describeQualifier(second, key)];
}

/** Layout numbers that one declaration may give and another leave out: GLSL 4.60 sections 4.4.1, 4.4.3 and 4.4.5. */
export const OPTIONAL_NUMBERS = [
  'location',
  'component',
  'index',
  'binding',
  'set',
  'xfbOffset',
  'constantId',
] as const;

/** As `compareQualifiers`, for the optional numbers that both declarations give. */
export function compareOptionalNumbers(first: Qualifiers, second: Qualifiers): readonly [string, string] | undefined {
  if (first === second) return undefined;
  const given = OPTIONAL_NUMBERS.filter((key) => first[key] !== UNSET && second[key] !== UNSET);
  return compareQualifiers(first, second, given);
}

/** ES 3.00 section 4.3.9: no qualifier means `smooth`. */
export function withDefaultInterpolation(qualifiers: Qualifiers): Qualifiers {
  return qualifiers.interpolation === 'none' ? { ...qualifiers, interpolation: 'smooth' } : qualifiers;
}
