import { existsSync, type FSWatcher, realpathSync, statSync, watch } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readFileName } from '@tepui/shader-build/files/stage';
import type { Footprint } from './plan';

/** Editors save in several steps. */
const SETTLE_MS = 40;

/** The first part of a path that is missing, or the path itself: its appearing is the change to wait for. */
function firstMissing(path: string): string {
  return existsSync(dirname(path)) ? path : firstMissing(dirname(path));
}

function changedSince(path: string, time: number): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() === true && stats.ctimeMs > time && stats.ctimeMs <= Date.now();
}

/** Waits until something that a run depended on has changed since it `started`. */
export async function waitForChange({ files, directories, written }: Footprint, started: number): Promise<void> {
  const wanted = new Set([...files].map((path) => firstMissing(resolve(path))));
  for (const path of [...wanted]) if (existsSync(path)) wanted.add(realpathSync(path));
  const searched = new Set([...directories].map((path) => resolve(path)));
  const outputs = new Set([...written].map((path) => resolve(path)));
  const matters = (path: string): boolean => {
    if (wanted.has(path)) return true;
    if (!searched.has(dirname(path)) || outputs.has(path) || basename(path).startsWith('.')) return false;
    return readFileName(basename(path)) !== undefined || (existsSync(path) && statSync(path).isDirectory());
  };

  // Directories are watched rather than files, since many editors save by replacing the file.
  const watchers: FSWatcher[] = [];
  await new Promise<void>((wake) => {
    for (const directory of new Set([...searched, ...[...wanted].map((path) => dirname(path))])) {
      try {
        const watcher = watch(directory, (_, name) => (!name || matters(join(directory, name))) && wake());
        watchers.push(watcher.on('error', () => wake()));
      } catch (error) {
        // One that has just gone, or that may not be read, can hold nothing that the run could use.
        if (!/^E(NOENT|ACCES|NOTDIR)\b/.test(error instanceof Error ? error.message : '')) throw error;
      }
    }
    if ([...wanted].some((path) => changedSince(path, started))) wake();
    else process.stderr.write('watching for changes\n');
  });
  for (const watcher of watchers) watcher.close();
  await setTimeout(SETTLE_MS);
}
