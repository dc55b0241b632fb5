import type { Disposable } from './engine';

/** Values that are freed when their owner is disposed of, or with all the others. It does not keep an owner alive. */
export class Holdings<Key extends object, Value> {
  private readonly values = new WeakMap<Key, { value: Value; release: () => void }>();
  private readonly keys = new Set<WeakRef<Key>>();
  private readonly collected = new FinalizationRegistry<() => void>((release) => release());

  constructor(private readonly free: (value: Value) => void) {}

  get(key: Key): Value | undefined {
    return this.values.get(key)?.value;
  }

  /** `value` must not refer to `key`. */
  set(key: Key, owner: Disposable, value: Value): Value {
    this.values.get(key)?.release();
    const ref = new WeakRef(key);
    const forget = this.forgetter(ref, value);
    const release = (): void => {
      owner.removeEventListener('dispose', release);
      this.values.delete(key);
      this.collected.unregister(ref);
      forget();
    };
    owner.addEventListener('dispose', release);
    this.values.set(key, { value, release });
    this.keys.add(ref);
    this.collected.register(key, forget, ref);
    return value;
  }

  /** Apart from `set`, whose closures hold the key. */
  private forgetter(ref: WeakRef<Key>, value: Value): () => void {
    return () => {
      if (this.keys.delete(ref)) this.free(value);
    };
  }

  clear(): void {
    for (const ref of this.keys) {
      const key = ref.deref();
      if (key) this.values.get(key)?.release();
    }
  }
}
