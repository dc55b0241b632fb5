export interface Span {
  readonly start: number;
  readonly count: number;
}

/** Hands out runs of locations, each at the lowest place where it fits, so that they are dense and reproducible. */
export class LocationAllocator {
  /** Ascending. The last has no end. */
  private readonly gaps: { start: number; end: number }[] = [];

  constructor(taken: readonly Span[]) {
    let next = 0;
    for (const { start, count } of [...taken].sort((a, b) => a.start - b.start)) {
      if (start > next) this.gaps.push({ start: next, end: start });
      next = Math.max(next, start + count);
    }
    this.gaps.push({ start: next, end: Infinity });
  }

  take(count: number): number {
    let i = 0;
    while (this.gaps[i].end - this.gaps[i].start < count) i++;
    const gap = this.gaps[i];
    const { start } = gap;
    gap.start += count;
    if (gap.start === gap.end) this.gaps.splice(i, 1);
    return start;
  }
}

/** Calls `onOverlap` for each span that starts inside an earlier one. */
export function findOverlaps<T extends Span>(spans: readonly T[], onOverlap: (earlier: T, later: T) => void): void {
  let farthest: T | undefined;
  for (const span of [...spans].sort((a, b) => a.start - b.start)) {
    const end = farthest ? farthest.start + farthest.count : 0;
    if (farthest && span.start < end) onOverlap(farthest, span);
    if (span.start + span.count > end) farthest = span;
  }
}
