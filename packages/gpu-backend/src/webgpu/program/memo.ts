const NO_KEY = {};
const MOST_KEYS = 16384;

/**
 * A cache whose key is a path: `memo.at(a).at(b).value`. A draw is looked up by dozens of values that are mostly those
 * of the draw before, so each step is one comparison and nothing is allocated. Objects are held weakly, bar the latest.
 */
export class Memo<Value> {
  value: Value | undefined;
  private lastKey: unknown = NO_KEY;
  private last: Memo<Value> = this;
  private byValue: Map<unknown, Memo<Value>> | undefined;
  private byObject: WeakMap<object, Memo<Value>> | undefined;

  at(key: unknown): Memo<Value> {
    return key === this.lastKey ? this.last : this.turnTo(key);
  }

  private turnTo(key: unknown): Memo<Value> {
    // Most steps only ever see one key, and need no table.
    if (this.lastKey !== NO_KEY) this.keep(this.lastKey, this.last);
    this.last = (isObject(key) ? this.byObject?.get(key) : this.byValue?.get(key)) ?? new Memo();
    this.lastKey = key;
    return this.last;
  }

  private keep(key: unknown, next: Memo<Value>): void {
    if (isObject(key)) {
      this.byObject ??= new WeakMap();
      this.byObject.set(key, next);
      return;
    }
    // Offsets into a streamed buffer may never repeat.
    if (!this.byValue || this.byValue.size > MOST_KEYS) this.byValue = new Map();
    this.byValue.set(key, next);
  }
}

function isObject(key: unknown): key is object {
  return typeof key === 'object' && key !== null;
}
