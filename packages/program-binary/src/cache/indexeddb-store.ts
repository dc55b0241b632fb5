import { DEFAULT_MAX_BYTES, type ProgramStore, type StoreOptions } from './store';

/** Kept apart from the bytes, so that recording a use and choosing what to evict touch only small records. */
interface Use {
  readonly key: string;
  readonly size: number;
  readonly usedAt: number;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function totalSize(uses: readonly Use[]): number {
  return uses.reduce((sum, { size }) => sum + size, 0);
}

function useOf(key: string, bytes: Uint8Array): Use {
  return { key, size: bytes.length, usedAt: performance.timeOrigin + performance.now() };
}

/** A store in the named IndexedDB database, which pages and workers of one origin can share. */
export function createIndexedDbStore(
  name = 'tepui',
  { maxBytes = DEFAULT_MAX_BYTES }: StoreOptions = {},
): ProgramStore {
  let connection: Promise<IDBDatabase> | undefined;

  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('entries');
      request.result.createObjectStore('uses', { keyPath: 'key' });
    };
    const database = await resultOf(request);
    // Someone is deleting the database, or the browser has. The next call makes it anew.
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  }

  /** One transaction, so that an entry and its record of use change together or not at all. */
  async function transact<T>(work: (entries: IDBObjectStore, uses: IDBObjectStore) => Promise<T>): Promise<T> {
    connection ??= connect().catch((error) => {
      // The cause can pass, as a full disk does, so the next call tries again.
      connection = undefined;
      throw error;
    });
    const transaction = (await connection).transaction(['entries', 'uses'], 'readwrite');
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([
      work(transaction.objectStore('entries'), transaction.objectStore('uses')),
      committed,
    ]);
    return result;
  }

  return {
    get: (key) =>
      transact(async (entries, uses) => {
        const bytes: unknown = await resultOf(entries.get(key));
        if (!(bytes instanceof Uint8Array)) return undefined;
        uses.put(useOf(key, bytes));
        return bytes;
      }),
    set: (key, bytes) =>
      transact(async (entries, uses) => {
        const remove = (victim: string): void => {
          entries.delete(victim);
          uses.delete(victim);
        };
        remove(key);
        if (bytes.length > maxBytes) return;
        const others = await resultOf<Use[]>(uses.getAll());
        let total = totalSize(others) + bytes.length;
        for (const other of others.sort((a, b) => a.usedAt - b.usedAt)) {
          if (total <= maxBytes) break;
          remove(other.key);
          total -= other.size;
        }
        entries.put(bytes, key);
        uses.put(useOf(key, bytes));
      }),
    stats: () =>
      transact(async (_, uses) => {
        const all = await resultOf<Use[]>(uses.getAll());
        return { entries: all.length, bytes: totalSize(all), maxBytes };
      }),
    clear: () =>
      transact(async (entries, uses) => {
        entries.clear();
        uses.clear();
      }),
  };
}
