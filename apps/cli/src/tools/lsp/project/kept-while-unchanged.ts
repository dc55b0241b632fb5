import type { FileReader } from '@tepui/language-service';

interface Kept<Value> {
  readonly value: Value;
  readonly texts: ReadonlyMap<string, string | undefined>;
}

/** Keeps each value for as long as the files that were read to make it have the same text. */
export class KeptWhileUnchanged<Value> {
  private readonly kept = new Map<string, Kept<Value>>();

  get(key: string, read: FileReader, make: (read: FileReader) => Value): Value {
    const old = this.kept.get(key);
    if (old && [...old.texts].every(([path, text]) => read(path) === text)) return old.value;
    const texts = new Map<string, string | undefined>();
    const value = make((path) => {
      const text = read(path);
      // The value may keep this function, and call it after an edit.
      if (!texts.has(path)) texts.set(path, text);
      return text;
    });
    this.kept.set(key, { value, texts });
    return value;
  }

  clear(): void {
    this.kept.clear();
  }
}
