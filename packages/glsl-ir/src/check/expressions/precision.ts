import type { Precision } from '../../types/qualifiers';
import { SCALARS } from '../../types/scalars';
import { type Type, withoutArrays } from '../../types/type';

export function higherPrecision(a: Precision, b: Precision): Precision {
  if (a === b || b === 'none' || a === 'highp') return a;
  return a === 'mediump' && b === 'lowp' ? a : b;
}

export function highestPrecision(operands: readonly { readonly precision: Precision }[]): Precision {
  let precision: Precision = 'none';
  for (const operand of operands) precision = higherPrecision(precision, operand.precision);
  return precision;
}

/** Booleans, sized scalars, structs and `void` have no precision, whatever they were computed from. */
export function precisionFor(type: Type, precision: Precision): Precision {
  if (precision === 'none') return precision;
  const base = withoutArrays(type);
  return base.kind === 'struct' || base.kind === 'void' || ('scalar' in base && SCALARS[base.scalar].precision === '')
    ? 'none'
    : precision;
}
