import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, reasonOf } from './input-error';

export interface OutputFile {
  path: string;
  content: string | Uint8Array;
}

/**
 * Writes files that belong together. Each is written beside its place, and all are moved there only once all are
 * whole, so a failure or a kill leaves the last good ones. A link in the way is replaced, not followed.
 */
export function writeTogether(files: readonly OutputFile[]): void {
  const moves: [from: string, to: string][] = [];
  let current = '';
  let made = '';
  try {
    for (const { path, content } of files) {
      current = path;
      const existing = statSync(path, { throwIfNoEntry: false });
      // A device or a pipe, such as /dev/null, is written to and not replaced. A directory fails here, in good time.
      if (existing && !existing.isFile()) {
        writeFileSync(path, content);
        continue;
      }
      const directory = dirname(path);
      if (!existing && directory !== made) mkdirSync(directory, { recursive: true });
      made = directory;
      const temporary = join(directory, `.${basename(path).slice(0, 64)}.${Math.random().toString(36).slice(2)}`);
      moves.push([temporary, path]);
      writeFileSync(temporary, content, { flag: 'wx' });
      if (existing) chmodSync(temporary, existing.mode);
    }
    for (const [from, to] of moves) {
      current = to;
      renameSync(from, to);
    }
  } catch (error) {
    for (const [from] of moves) rmSync(from, { force: true });
    throw new InputError(`cannot write '${current}': ${reasonOf(error)}`);
  }
}

/** Writing such a file again would wake whoever watches it for nothing. */
export function isUnchanged({ path, content }: OutputFile): boolean {
  try {
    return statSync(path).isFile() && readFileSync(path).equals(Buffer.from(content));
  } catch {
    // Writing it will say what is wrong, if anything is.
    return false;
  }
}
