import { claimDivergent } from '../flow/divergence';
import type { Claim, Subject } from '../subject';

export function nonuniformDerivative(subject: Subject): Claim[] {
  return claimDivergent(subject, 'derivative', 'take the derivative before the branch');
}
