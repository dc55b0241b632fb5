import { isNumeric, SCALARS, type Type, withoutArrays } from '@tepui/glsl-ir';

/** The type whose `precision` statement this one follows, or empty if it has no precision. */
export function precisionKindOf(type: Type): string {
  const base = withoutArrays(type);
  if (isNumeric(base)) return SCALARS[base.scalar].precision;
  return base.hasOpaque && base.kind !== 'struct' ? base.name : '';
}
