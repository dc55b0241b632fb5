import { printable } from '@tepui/base';
import { createDirectoryStore } from '@tepui/program-binary/node';
import { defaultCacheDir } from '@tepui/shader-build/files/cache-dir';
import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import type { Flags } from '../flags';
import { print } from '../output';
import { plural, toJson } from '../report';
import { Status } from '../status';

function megabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export async function run([action]: string[], flags: Flags): Promise<Status> {
  if (action !== 'stats' && action !== 'clear')
    throw new InputError(`'cache' takes 'stats' or 'clear', not '${action}'`);
  const directory = flags.cacheDir ?? defaultCacheDir();
  const store = createDirectoryStore(directory);
  try {
    if (action === 'clear') await store.clear();
    const stats = await store.stats();
    const summary = `${plural(stats.entries, 'program')}, ${megabytes(stats.bytes)} of ${megabytes(stats.maxBytes)}`;
    print(flags.json ? toJson({ directory, ...stats }) : `${printable(directory)}: ${summary}\n`);
    return Status.Fine;
  } catch (error) {
    throw new InputError(`cannot use the cache in '${directory}': ${reasonOf(error)}`);
  }
}
