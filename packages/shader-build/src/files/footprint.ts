import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ancestorsOf, routeOf } from './links';
import { listDirectory } from './list';

/** What a build saw, by absolute path. Plain data, so that it can come back from a worker. */
export interface Footprint {
  /** The files that were read or looked for, each with its state just before. */
  files: Map<string, string>;
  /** The directories that were searched, each with what it held. */
  directories: Map<string, string[]>;
  /** The build's own outputs and their folders, whose appearing is no change. */
  written: Set<string>;
  /** Whether scripts and pages count among what a directory holds. */
  withHosts?: boolean;
}

export function emptyFootprint(): Footprint {
  return { files: new Map(), directories: new Map(), written: new Set() };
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

function stateOfDirectory(path: string, withHosts: boolean | undefined): string[] {
  try {
    return [stateOfFile(path), ...listDirectory(path, withHosts).map(({ name }) => join(path, name))];
  } catch {
    return ['unreadable'];
  }
}

/** The first state is the one to keep: if a later one differs, part of the build is out of date already. */
function note<State>(states: Map<string, State>, path: string, stateOf: (path: string) => State): void {
  if (!states.has(path)) states.set(path, stateOf(path));
}

export function noteFile(footprint: Footprint | undefined, path: string): void {
  if (footprint) note(footprint.files, resolve(path), stateOfFile);
}

export function noteDirectory(footprint: Footprint | undefined, path: string): void {
  if (footprint) note(footprint.directories, resolve(path), (each) => stateOfDirectory(each, footprint.withHosts));
}

export function noteOutput(footprint: Footprint | undefined, path: string): void {
  if (footprint) for (const each of [resolve(path), ...ancestorsOf(resolve(path))]) footprint.written.add(each);
}

export function mergeFootprint(into: Footprint, { files, directories, written }: Footprint): void {
  for (const path of written) into.written.add(path);
  for (const [path, state] of files) note(into.files, path, () => state);
  for (const [path, state] of directories) note(into.directories, path, () => state);
}

export function isOutOfDate({ files, directories, written, withHosts }: Footprint): boolean {
  const spell = (state: readonly string[]): string => JSON.stringify(state.filter((entry) => !written.has(entry)));
  return (
    [...files].some(([path, state]) => stateOfFile(path) !== state) ||
    [...directories].some(([path, state]) => spell(stateOfDirectory(path, withHosts)) !== spell(state))
  );
}

/** Every name under which a change to these paths can show: their own, their links' and their targets'. */
export function namesToWatch(paths: Iterable<string>): Set<string> {
  return new Set([...paths].map(routeOf).flatMap(({ spellings, links }) => [...spellings, ...links]));
}
