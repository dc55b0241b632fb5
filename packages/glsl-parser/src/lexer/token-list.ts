import type { Position } from '@tepui/base';

/** Integers per token: its code, where it starts and where it ends. */
export const STRIDE = 3;

/** A growing run of tokens, with no object for any of them. */
export class TokenList {
  data: Int32Array;
  /** Integers in use. */
  length = 0;

  constructor(capacity: number) {
    this.data = new Int32Array(capacity * STRIDE);
  }

  push(code: number, pos: Position, end: Position): void {
    const at = this.length;
    if (at === this.data.length) this.grow();
    const { data } = this;
    data[at] = code;
    data[at + 1] = pos;
    data[at + 2] = end;
    this.length = at + STRIDE;
  }

  private grow(): void {
    const data = new Int32Array(this.data.length * 2);
    data.set(this.data);
    this.data = data;
  }
}
