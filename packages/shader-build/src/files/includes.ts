import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, resolve } from 'node:path';
import type { IncludeResolver } from '@tepui/compiler';
import { refusalOf } from './access';
import { asksForChunk, type Chunks, findChunk } from './chunks';
import { noteFile } from './footprint';
import { isInside, realPathOf, routeOf } from './links';
import { moduleCandidates, requirerOf } from './modules';
import { exportedFile, packageOf, placesInPackages } from './packages';
import { portablePath, type Reading, readText, type TextFile } from './read';

export interface IncludeSettings extends Reading {
  /** Searched in place of `includeDirs`, when the user has named none. No dependency can reach into them. */
  defaultDirs?: readonly string[];
  /** Where the prelude was read from, so that its includes are relative to it. */
  preludePath?: string;
  chunks?: Chunks;
  /** The folder below the working directory in which `/name` is looked for first. */
  root?: string;
  /** Tried first on a name that has no extension. */
  defaultExtension?: string;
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

/** pnpm puts a package's dependencies beside its real directory. */
function packageSearchStart({ path, reader }: Includer): string {
  return packageOf(reader) ? reader : path;
}

/** As in C: a `"name"` is first looked for beside the including file, and a `<name>` only as a last resort. */
function* candidates(name: string, from: Includer, system: boolean, settings: IncludeSettings): Generator<string> {
  const beside = resolve(dirname(from.path), name);
  if (!system) yield beside;
  for (const directory of settings.includeDirs ?? settings.defaultDirs ?? []) yield join(directory, name);
  if (!name.startsWith('.') && !isAbsolute(name)) {
    const start = packageSearchStart(from);
    yield* placesInPackages(name, start);
    const exported = exportedFile(name, start);
    if (exported) yield exported;
  }
  if (system) yield beside;
}

function* includeCandidates(
  name: string,
  from: Includer,
  system: boolean,
  settings: IncludeSettings,
): Generator<string> {
  const { root, defaultExtension } = settings;
  const spellings = /\.glsl$/i.test(name) ? [name] : [name, `${name}.glsl`];
  if (defaultExtension && !extname(name)) spellings.unshift(`${name}.${defaultExtension}`);
  if (root !== undefined && name.startsWith('/')) for (const spelling of spellings) yield join('.', root, spelling);
  for (const spelling of spellings) yield* candidates(spelling, from, system, settings);
}

/** The first that may be read. Throws the reason if there is none for that reason. */
function findFile(places: Iterable<string>, from: Includer, settings: IncludeSettings): TextFile | undefined {
  const { includeRoots, footprint, buffers } = settings;
  let firstRefusal: string | undefined;
  for (const candidate of places) {
    noteFile(footprint, candidate);
    // Only plain files: a device or a pipe might never end.
    if (!(existsSync(candidate) ? statSync(candidate).isFile() : buffers?.paths.has(portablePath(candidate)))) continue;
    const route = routeOf(candidate);
    if (includeRoots?.every((root) => !isInside(route.real, realPathOf(root)))) continue;
    const refusal = refusalOf(route, from.reader, settings);
    if (!refusal) return readText(route.real, buffers);
    firstRefusal ??= refusal;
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
    const requirer = requirerOf(from);
    const includer = includers.get(from) ?? fileIncluder(requirer ?? from);
    const places = requirer
      ? moduleCandidates(name, includer.path, packageSearchStart(includer), settings.footprint)
      : includeCandidates(name, includer, system, settings);
    const file = findFile(places, includer, settings);
    if (file) found.add(file.path);
    return file;
  };
  return { resolve: resolveInclude, found };
}
