import { DEFAULT_MAX_BYTES, type ProgramStore, type StoreOptions } from './store';

export function createMemoryStore({ maxBytes = DEFAULT_MAX_BYTES }: StoreOptions = {}): ProgramStore {
  // A Map iterates in order of insertion, so an entry that is put back at each use makes the first the oldest.
  const entries = new Map<string, Uint8Array>();
  let total = 0;
  const remove = (key: string): void => {
    total -= entries.get(key)?.length ?? 0;
    entries.delete(key);
  };
  const add = (key: string, bytes: Uint8Array): void => {
    remove(key);
    entries.set(key, bytes);
    total += bytes.length;
  };
  return {
    async get(key) {
      const bytes = entries.get(key);
      if (bytes) add(key, bytes);
      return bytes;
    },
    async set(key, bytes) {
      if (bytes.length > maxBytes) remove(key);
      else add(key, bytes);
      for (const oldest of entries.keys()) {
        if (total <= maxBytes) break;
        remove(oldest);
      }
    },
    stats: async () => ({ entries: entries.size, bytes: total, maxBytes }),
    async clear() {
      entries.clear();
      total = 0;
    },
  };
}
