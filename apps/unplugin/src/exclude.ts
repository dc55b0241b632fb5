import { resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import type { Options } from './options';

function slashed(path: string): string {
  return resolve(path).replaceAll(sep, '/');
}

/** For the files that do not come through a bundler's own filter. */
export function isExcluded(path: string, { exclude = [] }: Options): boolean {
  return exclude.some((pattern) =>
    typeof pattern === 'string'
      ? picomatch.isMatch(slashed(path), pattern.startsWith('**') ? pattern : slashed(pattern), { dot: true })
      : slashed(path).search(pattern) >= 0,
  );
}
