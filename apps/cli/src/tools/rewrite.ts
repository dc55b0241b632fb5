/** Reads and replaces a user's own file, of which nothing may be lost. */

import { InputError } from '@tepui/shader-build/files/input-error';
import { realPathOf } from '@tepui/shader-build/files/links';
import { readBytes } from '@tepui/shader-build/files/read';
import { writeTogether } from '@tepui/shader-build/files/write';

/** With its byte order mark, if it has one. */
export function readExactly(path: string): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError(`cannot rewrite '${path}': it is not UTF-8; save it as that`);
  }
}

/** A link stays a link. */
export function rewrite(path: string, content: string): void {
  writeTogether([{ path: realPathOf(path), content }]);
}
