import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type AccessRules, refusalOf } from './access';
import { type Footprint, noteFile } from './footprint';
import { InputError, reasonOf } from './input-error';
import { realPathOf, routeOf } from './links';

export interface TextFile {
  path: string;
  source: string;
}

/** An editor's texts, which stand in for the disk's. Paths are portable. */
export interface Buffers {
  /** Those that are open. They need not have been saved. */
  paths: ReadonlySet<string>;
  /** Undefined leaves it to the disk. */
  read(path: string): string | undefined;
}

/** How one build reads files. */
export interface Reading extends AccessRules {
  buffers?: Buffers;
  /** Filled with all that is read or looked for, if the build is being watched. */
  footprint?: Footprint;
}

export const STANDARD_INPUT = '<stdin>';

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** A path as messages, depfiles and binaries hold it: the same wherever the project is checked out. */
export function portablePath(path: string): string {
  return withSlashes(relative('.', path)) || '.';
}

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path === STANDARD_INPUT ? 0 : path);
  } catch (error) {
    throw new InputError(`cannot read '${path}': ${reasonOf(error)}`);
  }
}

/** Asks nobody's leave, so it is not for a file that a shader or a search has led to. */
export function readText(path: string, buffers?: Buffers): TextFile {
  const portable = path === STANDARD_INPUT ? path : portablePath(path);
  return { path: portable, source: buffers?.read(portable) ?? new TextDecoder().decode(readBytes(portable)) };
}

/** Reads a file if the rules allow it. `askedBy` is the shader that wants it, unless the user does. */
export function readSource(path: string, reading: Reading, askedBy?: string): TextFile {
  if (path === STANDARD_INPUT) return readText(path);
  noteFile(reading.footprint, path);
  const refusal = refusalOf(routeOf(path), askedBy && realPathOf(askedBy), reading);
  if (refusal) throw new InputError(`cannot read '${portablePath(path)}': ${refusal}`);
  return readText(path, reading.buffers);
}
