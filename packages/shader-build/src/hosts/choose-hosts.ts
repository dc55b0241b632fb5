/** Which of the scripts and pages that a search has met are the project's own, and may have shaders. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Reading, readSource, type TextFile } from '../files/read';
import { isMinified, LARGEST_HOST, mentionsShaders } from './host-kinds';

/** Where tools put what they make from a project's sources. */
const OUTPUT_FOLDERS: readonly string[] = ['dist', 'build', 'out', 'coverage', 'storybook-static', '_site'];

/** For a path with slashes, below a directory that is searched. */
export function isAmongOutputs(path: string): boolean {
  return path
    .split('/')
    .slice(0, -1)
    .some((name) => OUTPUT_FOLDERS.includes(name));
}

/**
 * Leaves out the hosts in a folder of outputs, unless there are no sources beside it, as in an installed package.
 * `hosts` and `shaders` are paths below the searched directory, with slashes.
 */
export function withoutOutputs(hosts: readonly string[], shaders: readonly string[]): string[] {
  const foldersOf = (path: string): string[] => path.split('/').slice(0, -1);
  const outputAt = (path: string): number => foldersOf(path).findIndex((name) => OUTPUT_FOLDERS.includes(name));
  const withSources = new Set<string>();
  for (const path of [...hosts, ...shaders].filter((each) => outputAt(each) < 0)) {
    const folders = foldersOf(path);
    for (let depth = 0; depth <= folders.length; depth++) withSources.add(join('.', ...folders.slice(0, depth)));
  }
  return hosts.filter(
    (path) => outputAt(path) < 0 || !withSources.has(join('.', ...foldersOf(path).slice(0, outputAt(path)))),
  );
}

/** A host that the user has named is read even if it looks like a tool's work. */
export function readHost(path: string, reading: Reading, isNamed: boolean): TextFile | undefined {
  if (!isNamed && (statSync(path, { throwIfNoEntry: false })?.size ?? Infinity) > LARGEST_HOST) return undefined;
  const file = readSource(path, reading);
  return mentionsShaders(file.source) && (isNamed || !isMinified(file.path, file.source)) ? file : undefined;
}
