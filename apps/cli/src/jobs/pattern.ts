import type { Pattern } from '@tepui/shader-build/files/find-programs';
import picomatch from 'picomatch';

/** For the globs that no shell has expanded: those in a config file, and on Windows. */
export function readPattern(input: string): Pattern | undefined {
  const { isGlob, base, glob } = picomatch.scan(input.replaceAll('\\', '/'));
  return isGlob ? { directory: base || '.', matches: picomatch(glob) } : undefined;
}
