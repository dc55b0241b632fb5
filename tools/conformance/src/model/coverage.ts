import { type Scalar, ULP } from './arithmetic';
import type { Invocation } from './stage-model';

/** An operand shows if changing it by this share of itself would take some result out of its tolerance. */
const CHANGE = 1 / 8;
/** Makes the operands of a comparison show when they are within a tenth of each other. */
const CONDITION_WEIGHT = 8;

/** Two right results can lie on opposite sides of the exact one. Infinite where GLSL fixes nothing. */
export function toleranceOf({ value, error }: Scalar): number {
  return error === Infinity ? error : 2 * error + 4 * ULP * Math.abs(value) + 2 ** -100;
}

/** Whether a comparison within its tolerance could tell a wrong value from it. */
export function isTelling(scalar: Scalar): boolean {
  return scalar.error < Infinity && toleranceOf(scalar) <= 0.1 * Math.abs(scalar.value) + 1e-6;
}

/**
 * Numbers for what an invocation puts to the test: each way that a branch went, and each operand of each operation
 * that has a visible effect on `observed`, once for each sign where that matters. The effects come from one walk back along the tape.
 */
export function shownBy({ tape, branches }: Invocation, observed: readonly Scalar[]): Set<number> {
  const shown = new Set<number>();
  for (const scalar of observed) scalar.weight = 1 / Math.max(toleranceOf(scalar), 1e-9);
  for (const { site, condition } of branches) {
    condition.weight += CONDITION_WEIGHT;
    shown.add(-1 - site);
  }
  const pass = (operand: Scalar | null, weight: number, feature: number): void => {
    if (!operand || !(weight > 0)) return;
    operand.weight += weight;
    if (weight * CHANGE * (Math.abs(operand.value) || 0.1) > 1) shown.add(feature);
  };
  for (let i = tape.length - 1; i >= 0; i--) {
    const { weight, site, first, firstSlope, second, secondSlope, isLinear } = tape[i];
    const isNegative = !isLinear && first !== null && first.value < 0;
    pass(first, weight * firstSlope, 4 * site + (isNegative ? 2 : 0));
    pass(second, weight * secondSlope, 4 * site + 1);
  }
  return shown;
}
