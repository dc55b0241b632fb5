/** A seeded source of choices, so that a seed names one input for good. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x85ebca6b);
  }

  /** From 0 up to, but not including, `bound`. A Weyl sequence, scrambled by two rounds of multiply and shift. */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  }

  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  repeat<T>(lowest: number, highest: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(lowest, highest) }, (_, index) => make(index));
  }
}
