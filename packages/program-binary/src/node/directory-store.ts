/** Entries are a few kilobytes, for which synchronous calls are several times faster than the thread pool's. */
import { hash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { DEFAULT_MAX_BYTES, type ProgramStore, type StoreOptions } from '../cache/store';

/** Only files that are named like ours are ever counted or removed. */
const OWN_FILE = /^[0-9a-f]+\.(entry|[0-9a-f-]{36}\.tmp)$/;
/** A temporary file of this age belongs to a writer that died. */
const ABANDONED_AFTER_MS = 10 * 60 * 1000;

interface OwnFile {
  readonly path: string;
  readonly size: number;
  readonly usedAt: number;
  readonly isEntry: boolean;
}

function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Other processes add and remove files meanwhile, so any of them may be gone by the time that it is looked at. */
function listFiles(directory: string): OwnFile[] {
  return (unlessMissing(() => readdirSync(directory)) ?? []).flatMap((name) => {
    const path = join(directory, name);
    const status = OWN_FILE.test(name) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (!status?.isFile()) return [];
    return { path, size: status.size, usedAt: status.mtimeMs, isEntry: name.endsWith('.entry') };
  });
}

function totalSize(files: readonly OwnFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** Returns the size of what is left. */
function evict(directory: string, maxBytes: number): number {
  const files = listFiles(directory);
  for (const { path, isEntry, usedAt } of files)
    if (!isEntry && Date.now() - usedAt > ABANDONED_AFTER_MS) rmSync(path, { force: true });
  const entries = files.filter(({ isEntry }) => isEntry).sort((a, b) => a.usedAt - b.usedAt);
  let total = totalSize(entries);
  // Going a little under the limit saves a full cache from listing its files at every write.
  const goal = total > maxBytes ? maxBytes * 0.9 : maxBytes;
  for (const { path, size } of entries.slice(0, -1)) {
    if (total <= goal) break;
    rmSync(path, { force: true });
    total -= size;
  }
  return total;
}

/** The time of last change records the last use. File systems stamp files too coarsely to order quick uses. */
function markUsed(path: string): void {
  const now = (performance.timeOrigin + performance.now()) / 1000;
  try {
    utimesSync(path, now, now);
  } catch {
    // A read-only cache still serves its entries.
  }
}

/** A store of one file an entry, which any number of processes can share without locks. */
export function createDirectoryStore(path: string, { maxBytes = DEFAULT_MAX_BYTES }: StoreOptions = {}): ProgramStore {
  const directory = resolve(path);
  /** What may be written before the files are listed again. It is kept short, since others write too. */
  let allowance = 0;
  const pathOf = (key: string, suffix: string): string => {
    if (!/^[0-9a-f]+$/.test(key)) throw new Error('a cache key must be hexadecimal');
    return `${directory}${sep}${key}.${suffix}`;
  };
  return {
    sha256: (text) => hash('sha256', text),
    async get(key) {
      const entry = pathOf(key, 'entry');
      const bytes = unlessMissing(() => readFileSync(entry));
      if (bytes) markUsed(entry);
      return bytes;
    },
    async set(key, bytes) {
      if (bytes.length > maxBytes) return rmSync(pathOf(key, 'entry'), { force: true });
      const temporary = pathOf(key, `${randomUUID()}.tmp`);
      mkdirSync(directory, { recursive: true });
      try {
        writeFileSync(temporary, bytes, { flag: 'wx' });
        markUsed(temporary);
        // If another process has just cleared the cache, the entry went with the rest.
        unlessMissing(() => renameSync(temporary, pathOf(key, 'entry')));
      } finally {
        rmSync(temporary, { force: true });
      }
      allowance -= bytes.length;
      if (allowance < 0) allowance = Math.min(maxBytes - evict(directory, maxBytes), maxBytes / 16);
    },
    async stats() {
      const entries = listFiles(directory).filter(({ isEntry }) => isEntry);
      return { entries: entries.length, bytes: totalSize(entries), maxBytes };
    },
    async clear() {
      for (const file of listFiles(directory)) rmSync(file.path, { force: true });
    },
  };
}
