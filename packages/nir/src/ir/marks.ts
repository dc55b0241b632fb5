import type { Value } from './nir';

/** The part of every value that only `Marks` can see. */
export interface Marked {
  mark: number;
  /** The claim that set it. A number, since a pointer would make work for the garbage collector. */
  markOwner: number;
}

/** Two installed copies of this package may mark the same values, so they count their claims together. */
const LAST_CLAIM = Symbol.for('@tepui/nir last claim');

function nextClaim(): number {
  const shared: typeof globalThis & { [LAST_CLAIM]?: number } = globalThis;
  shared[LAST_CLAIM] = (shared[LAST_CLAIM] ?? 0) + 1;
  return shared[LAST_CLAIM];
}

/**
 * A pass's own number for each value: a map that is as fast as a field. A value has room for one mark, so a pass
 * that runs another in the middle of its work should keep its numbers in a `Map`. Reading a lost mark throws.
 */
export class Marks {
  private readonly claim = nextClaim();

  /** 0 until it is set. */
  get(value: Value): number {
    // Every value is allocated with these fields, which its public type leaves out.
    const { mark, markOwner } = value as Value & Marked;
    if (markOwner === this.claim) return mark;
    if (markOwner > this.claim) throw new Error(`a pass that started later has marked this '${value.op}'`);
    return 0;
  }

  set(value: Value, mark: number): void {
    const marked = value as Value & Marked;
    marked.mark = mark;
    marked.markOwner = this.claim;
  }
}
