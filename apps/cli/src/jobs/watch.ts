import { type FSWatcher, watch } from 'node:fs';
import { resolve } from 'node:path';
import { type Footprint, isOutOfDate, namesToWatch } from '@tepui/shader-build/files/footprint';
import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import { ancestorsOf, isInside } from '@tepui/shader-build/files/links';
import { printError } from '../output';

/** Editors save in several steps. */
const SETTLE_MS = 40;

/** A folder can be replaced with all that is in it, which shows only in the folder above. */
function foldersAbove(path: string): string[] {
  const folders = ancestorsOf(path);
  return folders.slice(0, folders.findIndex((folder) => isInside(resolve('.'), folder)) + 1 || undefined);
}

/** What is not there, or cannot be read, is left to the folder above it. */
const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'EACCES', 'EPERM'];

/**
 * Waits until something that a run depended on is no longer as the run saw it. The watchers say only when to look, so
 * a change from before they started counts, and the run's own outputs do not. They are Node's own: a search for a
 * package reaches the top of the disk, and chokidar drops all its other watchers when it is given that folder.
 */
export async function waitForChange(footprint: Footprint): Promise<void> {
  const names = [...namesToWatch([...footprint.files.keys(), ...footprint.directories.keys()])];
  const watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((wake, fail) => {
      const lookSoon = (): void => {
        timer ??= setTimeout(() => {
          timer = undefined;
          if (isOutOfDate(footprint)) wake();
        }, SETTLE_MS);
      };
      for (const path of new Set([...names, ...names.flatMap(foldersAbove)])) {
        try {
          // Windows reports a deleted folder as an error.
          watchers.push(watch(path, lookSoon).on('error', lookSoon));
        } catch (error) {
          if (!OUT_OF_REACH.includes((error as NodeJS.ErrnoException).code ?? ''))
            return fail(new InputError(`cannot watch for changes: ${reasonOf(error)}`));
        }
      }
      if (isOutOfDate(footprint)) wake();
      else printError('watching for changes\n');
    });
  } finally {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  }
}
