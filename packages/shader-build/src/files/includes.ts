import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { IncludeResolver } from '@tepui/compiler';
import { refusalOf } from './access';
import { asksForChunk, type Chunks, findChunk } from './chunks';
import { noteFile } from './footprint';
import { isInside, realPathOf, routeOf } from './links';
import { exportedFile, packageOf, placesInPackages } from './packages';
import { portablePath, type Reading, readText, type TextFile } from './read';

export interface IncludeSettings extends Reading {
  /** Searched in place of `includeDirs`, when the user has named none. No dependency can reach into them. */
  defaultDirs?: readonly string[];
  /** Where the prelude was read from, so that its includes are relative to it. */
  preludePath?: string;
  chunks?: Chunks;
}

export interface Includes {
  resolve: IncludeResolver;
  /** The files that were included. */
  found: Set<string>;
}

/** The name that the parser gives the prelude. */
export const PRELUDE_PATH = '<prelude>';

/** The text that holds an `#include`. */
interface Includer {
  /** What relative names start from. */
  path: string;
  /** The real path of the file whose rights it has. */
  reader: string;
}

function fileIncluder(path: string): Includer {
  return { path: resolve(path), reader: realPathOf(path) };
}

/** As in C: a `"name"` is first looked for beside the including file, and a `<name>` only as a last resort. */
function* candidates(name: string, from: Includer, system: boolean, settings: IncludeSettings): Generator<string> {
  const beside = resolve(dirname(from.path), name);
  if (!system) yield beside;
  for (const directory of settings.includeDirs ?? settings.defaultDirs ?? []) yield join(directory, name);
  if (!name.startsWith('.') && !isAbsolute(name)) {
    // pnpm puts a package's dependencies beside its real directory.
    const start = packageOf(from.reader) ? from.reader : from.path;
    yield* placesInPackages(name, start);
    const exported = exportedFile(name, start);
    if (exported) yield exported;
  }
  if (system) yield beside;
}

/** Throws the reason if the file may not be read. */
function findFile(name: string, from: Includer, system: boolean, settings: IncludeSettings): TextFile | undefined {
  const { includeRoots, footprint } = settings;
  let firstRefusal: string | undefined;
  for (const spelling of /\.glsl$/i.test(name) ? [name] : [name, `${name}.glsl`]) {
    for (const candidate of candidates(spelling, from, system, settings)) {
      noteFile(footprint, candidate);
      // Only plain files: a device or a pipe might never end.
      if (!existsSync(candidate) || !statSync(candidate).isFile()) continue;
      const route = routeOf(candidate);
      if (includeRoots?.every((root) => !isInside(route.real, realPathOf(root)))) continue;
      const refusal = refusalOf(route, from.reader, settings);
      if (!refusal) return readText(route.real);
      firstRefusal ??= refusal;
    }
  }
  // One message whether or not it exists outside, so that a stranger's shader learns nothing of what is there.
  const root = packageOf(from.reader);
  if (root)
    throw new Error(
      `there is no such file that the package '${basename(root)}' may read, in itself or in the packages that it depends on`,
    );
  if (firstRefusal) throw new Error(firstRefusal);
  if (includeRoots) throw new Error('there is no such file inside the include roots');
  return undefined;
}

/** An `include` function that reads the file system for the shaders at `home`. */
export function createIncludes(settings: IncludeSettings, home: string): Includes {
  const { preludePath, chunks } = settings;
  const found = new Set<string>();
  // A prelude that is given as text is the user's, whoever's shader it comes before.
  const prelude = preludePath ? fileIncluder(preludePath) : { path: resolve(home), reader: resolve(PRELUDE_PATH) };
  const includers = new Map<string, Includer>([[PRELUDE_PATH, prelude]]);
  const resolveInclude: IncludeResolver = (name, from, system) => {
    const chunk = system ? findChunk(chunks, name, from, home, settings) : undefined;
    if (chunk?.file) {
      found.add(portablePath(chunk.file));
      includers.set(`<${name}>`, fileIncluder(chunk.file));
    }
    if (chunk) return { path: `<${name}>`, source: chunk.source };
    if (asksForChunk(from)) return undefined;
    const file = findFile(name, includers.get(from) ?? fileIncluder(from), system, settings);
    if (file) found.add(file.path);
    return file;
  };
  return { resolve: resolveInclude, found };
}
