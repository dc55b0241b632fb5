import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { InputError, reasonOf } from './input-error';

export interface TextFile {
  path: string;
  source: string;
}

export const STANDARD_INPUT = '<stdin>';

/** A path as messages, depfiles and binaries hold it: the same wherever the project is checked out. */
export function portablePath(path: string): string {
  return relative('.', path).replaceAll(sep, '/') || '.';
}

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path === STANDARD_INPUT ? 0 : path);
  } catch (error) {
    throw new InputError(`cannot read '${path}': ${reasonOf(error)}`);
  }
}

export function readText(path: string): TextFile {
  const portable = path === STANDARD_INPUT ? path : portablePath(path);
  return { path: portable, source: new TextDecoder().decode(readBytes(portable)) };
}
