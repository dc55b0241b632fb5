import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { IncludeResolver } from '@tepui/compiler';
import { type Chunks, findChunk, isChunk } from './chunks';
import { portablePath, readText } from './read';

export interface IncludeSettings {
  /** Searched after the including file's own directory, and before npm packages. */
  includeDirs?: readonly string[];
  /** If given, a file can be included only from inside one of these, after all links are followed. */
  includeRoots?: readonly string[];
  /** Where the prelude was read from, so that its includes are relative to it. */
  preludePath?: string;
  chunks?: Chunks;
}

export interface Includes {
  resolve: IncludeResolver;
  /** The files that were included. */
  found: Set<string>;
  /** The places where a file was looked for in vain. One that appears there changes the result. */
  missed: Set<string>;
}

/** The name that the parser gives the prelude. */
export const PRELUDE_PATH = '<prelude>';

function* packageFiles(name: string, from: string): Generator<string> {
  const require = createRequire(resolve(from));
  for (const modules of require.resolve.paths(name) ?? []) yield join(modules, name);
  try {
    const exported = require.resolve(name);
    if (isAbsolute(exported) && !/\.([cm]?js|json|node)$/.test(exported)) yield exported;
  } catch {
    // No package exports it either, which the caller reports like any missing file.
  }
}

/** As in C: a `"name"` is first looked for beside the including file, and a `<name>` only as a last resort. */
function* candidates(name: string, from: string, system: boolean, directories: readonly string[]): Generator<string> {
  const beside = resolve(dirname(from), name);
  if (!system) yield beside;
  for (const directory of directories) yield join(directory, name);
  if (!name.startsWith('.') && !isAbsolute(name)) yield* packageFiles(name, from);
  if (system) yield beside;
}

function isInside(path: string, root: string): boolean {
  if (!existsSync(root)) return false;
  const way = relative(realpathSync(root), path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** An `include` function that reads the file system for the shaders at `home`, and remembers where it looked. */
export function createIncludes(settings: IncludeSettings, home: string): Includes {
  const { includeDirs = [], includeRoots, preludePath, chunks } = settings;
  const found = new Set<string>();
  const missed = new Set<string>();
  const resolveInclude: IncludeResolver = (name, from, system) => {
    const chunk = chunks && isChunk(name, system) ? findChunk(chunks, name, home) : undefined;
    if (chunk?.file) found.add(portablePath(chunk.file));
    if (chunk) return { path: `<${name}>`, source: chunk.source };
    const includer = from === PRELUDE_PATH ? (preludePath ?? home) : from;
    for (const spelling of /\.glsl$/i.test(name) ? [name] : [name, `${name}.glsl`]) {
      for (const candidate of candidates(spelling, includer, system, includeDirs)) {
        // Only plain files: a device or a pipe might never end.
        const real = existsSync(candidate) && statSync(candidate).isFile() ? realpathSync(candidate) : undefined;
        if (real && (includeRoots?.some((root) => isInside(real, root)) ?? true)) {
          const file = readText(real);
          found.add(file.path);
          return file;
        }
        missed.add(portablePath(candidate));
      }
    }
    // One message whether or not it exists outside, so that a stranger's shader learns nothing of what is there.
    if (includeRoots) throw new Error('there is no such file inside the include roots');
    return undefined;
  };
  return { resolve: resolveInclude, found, missed };
}
