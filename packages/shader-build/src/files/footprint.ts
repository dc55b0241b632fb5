import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ancestorsOf, routeOf } from './links';
import { listDirectory } from './list';

/** What a build saw, by absolute path. Plain data, so that it can come back from a worker. */
export interface Footprint {
  /** The files that were read or looked for, each with its state just before. */
  files: Map<string, string>;
  /** The directories that were searched, each with what it held. */
  directories: Map<string, string>;
}

export function emptyFootprint(): Footprint {
  return { files: new Map(), directories: new Map() };
}

/** A missing file's state is the nearest folder that exists, since that is where a watcher has to wait for it. */
function stateOfFile(path: string): string {
  const nearest = [path, ...ancestorsOf(path)].find(existsSync) ?? path;
  try {
    const stats = statSync(nearest);
    const version = stats.isDirectory() ? [] : [stats.size, stats.mtimeMs, stats.ctimeMs];
    return [...routeOf(path).spellings, nearest, stats.ino, ...version].join('\0');
  } catch {
    return 'gone';
  }
}

function stateOfDirectory(path: string): string {
  try {
    return JSON.stringify([stateOfFile(path), listDirectory(path)]);
  } catch {
    return 'unreadable';
  }
}

/** The first state is the one to keep: if a later one differs, part of the build is out of date already. */
function note(states: Map<string, string>, path: string, stateOf: (path: string) => string): void {
  if (!states.has(path)) states.set(path, stateOf(path));
}

export function noteFile(footprint: Footprint | undefined, path: string): void {
  if (footprint) note(footprint.files, resolve(path), stateOfFile);
}

export function noteDirectory(footprint: Footprint | undefined, path: string): void {
  if (footprint) note(footprint.directories, resolve(path), stateOfDirectory);
}

export function mergeFootprint(into: Footprint, { files, directories }: Footprint): void {
  for (const [path, state] of files) note(into.files, path, () => state);
  for (const [path, state] of directories) note(into.directories, path, () => state);
}

export function isOutOfDate({ files, directories }: Footprint): boolean {
  return (
    [...files].some(([path, state]) => stateOfFile(path) !== state) ||
    [...directories].some(([path, state]) => stateOfDirectory(path) !== state)
  );
}

/** Every name under which a change to these paths can show: their own, their links' and their targets'. */
export function namesToWatch(paths: Iterable<string>): Set<string> {
  return new Set([...paths].map(routeOf).flatMap(({ spellings, links }) => [...spellings, ...links]));
}
