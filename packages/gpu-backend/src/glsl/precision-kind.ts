import { isNumeric, type Type, withoutArrays } from '@tepui/glsl-ir';

/** The type whose `precision` statement this one follows, or empty if it has no precision. */
export function precisionKindOf(type: Type): string {
  const base = withoutArrays(type);
  if (isNumeric(base))
    return base.scalar === 'bool' ? '' : base.scalar === 'int' || base.scalar === 'uint' ? 'int' : 'float';
  return base.hasOpaque && base.kind !== 'struct' ? base.name : '';
}
