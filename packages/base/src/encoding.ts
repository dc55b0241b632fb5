import type { Reporter } from './reporter';
import type { SourceFile } from './source-file';

/** ASCII saved as UTF-16 has a NUL in every other byte, after a mark of at most two characters. */
export function refuseUtf16(reporter: Reporter, file: SourceFile): void {
  if (file.text.slice(0, 4).includes('\0'))
    reporter.abandon('invalid-encoding', 'this file has NUL characters, as UTF-16 does; save it as UTF-8', file.base);
}
