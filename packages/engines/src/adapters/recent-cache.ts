/** In characters of source: a few hundred of an engine's largest shaders. */
const CAPACITY = 8_000_000;

/** What was made from the texts that were used last. It is bounded, since a page may make shaders for as long as it runs. */
export class RecentCache<Value> {
  /** The oldest first. */
  private readonly values = new Map<string, Value>();
  private size = 0;

  constructor(private readonly capacity = CAPACITY) {}

  get(key: string, make: () => Value): Value {
    const value = this.values.get(key) ?? make();
    if (!this.values.delete(key)) this.size += key.length;
    this.values.set(key, value);
    for (const oldest of this.values.keys()) {
      if (this.size <= this.capacity) break;
      this.values.delete(oldest);
      this.size -= oldest.length;
    }
    return value;
  }
}
