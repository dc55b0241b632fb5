import type { Type, Variable } from '@tepui/glsl-ir';
import { sumLeaves, wordsPerScalar } from '@tepui/glsl-ir';
import { at, type LinkContext, type Place, refuseInBrowsers, report, type StageDraft } from '../context';
import { describeVariable } from '../variables';
import { type LimitName, limitOf } from './limit-of';
import { fitsInVectors } from './vector-packing';

/** 32-bit components, so that a double counts twice. */
export function countComponents(type: Type): number {
  return sumLeaves(type, (leaf) => leaf.components * wordsPerScalar(leaf));
}

/** What some variables use of one resource. */
export class Tally {
  total = 0;
  private most = 0;
  private largest: { stage: StageDraft; variable: Variable } | undefined;

  add(stage: StageDraft, variable: Variable, amount: number): void {
    this.total += amount;
    if (amount <= this.most) return;
    this.most = amount;
    this.largest = { stage, variable };
  }

  /** Points at the largest user, as the best place to start saving. */
  place(): Place | undefined {
    const { largest, most } = this;
    return largest && at(largest.stage, largest.variable.pos, `${describeVariable(largest.variable)} takes ${most}`);
  }

  /** `scale` is how many of the tallied units make one of the limit's. */
  check(context: LinkContext, owner: string, what: string, name: LimitName, scale = 1): boolean {
    if (this.total === 0) return true;
    const limit = limitOf(context, name) * scale;
    const here = this.total > limit && this.place();
    if (!here) return true;
    const message = `${owner} uses ${this.total} ${what}, and ${name} allows ${limit}`;
    report(context, { code: 'too-many-resources', message, here });
    return false;
  }

  checkPacking(context: LinkContext, what: string, types: readonly Type[], name: LimitName): void {
    const limit = limitOf(context, name);
    const here = !fitsInVectors(types, limit) && this.place();
    if (!here) return;
    const message = `${what} cannot be packed into the ${limit} vectors that ${name} allows`;
    refuseInBrowsers(context, { code: 'too-many-resources', message, here });
  }
}
