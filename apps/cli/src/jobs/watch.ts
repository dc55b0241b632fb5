import { dirname, resolve } from 'node:path';
import { type Footprint, isOutOfDate, namesToWatch } from '@tepui/shader-build/files/footprint';
import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import { ancestorsOf, isInside } from '@tepui/shader-build/files/links';
import { isDirectory } from '@tepui/shader-build/files/list';
import { watch } from 'chokidar';
import { printError } from '../output';

/** Editors save in several steps. */
const SETTLE_MS = 40;

/** A folder can be replaced with all that is in it, which shows only in the folder above. */
function foldersAbove(path: string): string[] {
  const folders = ancestorsOf(path);
  return folders.slice(0, folders.findIndex((folder) => isInside(resolve('.'), folder)) + 1 || undefined);
}

/**
 * Waits until something that a run depended on is no longer as the run saw it. The watcher says only when to look, so
 * a change from before it was ready counts, and the run's own outputs do not.
 */
export async function waitForChange(footprint: Footprint): Promise<void> {
  const names = namesToWatch(footprint.files.keys());
  const searched = namesToWatch(footprint.directories.keys());
  const folders = new Set([...searched, ...[...names, ...searched].flatMap(foldersAbove)]);
  const ignored = (path: string): boolean =>
    ![names, folders].some((paths) => paths.has(resolve(path))) && !searched.has(dirname(resolve(path)));
  const watcher = watch([...folders].filter(isDirectory), {
    depth: 0,
    ignored,
    ignoreInitial: true,
    ignorePermissionErrors: true,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((wake, fail) => {
      const lookSoon = (): void => {
        timer ??= setTimeout(() => {
          timer = undefined;
          if (isOutOfDate(footprint)) wake();
        }, SETTLE_MS);
      };
      watcher.on('all', lookSoon).on('raw', lookSoon);
      watcher.on('error', (error) => fail(new InputError(`cannot watch for changes: ${reasonOf(error)}`)));
      watcher.on('ready', () => (isOutOfDate(footprint) ? wake() : printError('watching for changes\n')));
    });
  } finally {
    clearTimeout(timer);
    await watcher.close();
  }
}
