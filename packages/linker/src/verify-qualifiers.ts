import { blockOf, type Qualifiers, UNSET, type Variable, withoutArrays } from '@tepui/glsl-ir';

export function isWordAligned(bytes: number): boolean {
  return bytes === UNSET || bytes % 4 === 0;
}

function hasPossibleNumbers({ offset, xfbOffset, align, component, location }: Qualifiers): boolean {
  const isPowerOfTwo = align === UNSET || (align > 0 && (align & (align - 1)) === 0);
  return (
    isWordAligned(offset) && isWordAligned(xfbOffset) && isPowerOfTwo && (component === UNSET || location !== UNSET)
  );
}

/** Whether some version allows the numbers in a global's layout, and in its members'. */
export function isWellQualified(variable: Variable, binding: number): boolean {
  const { mode, type, qualifiers } = variable;
  const block = blockOf(variable);
  const isBindable = block ? mode === 'uniform' || mode === 'buffer' : withoutArrays(type).hasOpaque;
  if (binding !== UNSET && !isBindable) return false;
  if (qualifiers.constantId !== UNSET && mode !== 'spec-constant') return false;
  return [variable, ...(block?.fields ?? [])].every((each) => hasPossibleNumbers(each.qualifiers));
}
