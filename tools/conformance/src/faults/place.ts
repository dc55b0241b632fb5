export type FaultKind = 'operator' | 'operand' | 'constant' | 'swizzle';

/** Somewhere in a stage's code that a fault can go. */
export interface Place<Code> {
  readonly kind: FaultKind;
  /** Every fault that could go there. Some may not compile. */
  faults(): { readonly description: string; apply(): Code }[];
}

/** Other numbers for a constant. */
export function otherNumbers(value: number, isInteger: boolean): number[] {
  const others = isInteger ? [value + 1, value - 1] : [value + 1, value * 2, value / 2];
  return others.filter((other) => other !== value && (other >= 0 || value < 0));
}
