import { claimDivergent } from '../flow/divergence';
import type { Claim, Subject } from '../subject';

export function nonuniformLookup(subject: Subject): Claim[] {
  const help = 'if the texture has mipmaps, look it up before the branch, or give the level or the gradients';
  return claimDivergent(subject, 'lookup', help);
}
