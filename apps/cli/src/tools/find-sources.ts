import { existsSync, lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isInside } from '@tepui/shader-build/files/links';
import { isDirectory, listDirectory } from '@tepui/shader-build/files/list';
import { portablePath, readText } from '@tepui/shader-build/files/read';
import { readFileName } from '@tepui/shader-build/files/stage';
import ignore from 'ignore';
import { readPattern } from '../jobs/pattern';

/** The GLSL files among files, directories and globs. A search passes over links, and what `./.gitignore` names. */
export function findSources(inputs: readonly string[]): string[] {
  const ignored = ignore().add(existsSync('.gitignore') ? readText('.gitignore').source : '');
  const search = (root: string, folder: string): string[] =>
    listDirectory(join(root, folder)).flatMap(({ name, kind }) => {
      const below = posix.join(folder, name);
      const path = portablePath(join(root, below));
      if (isInside(path, '.') && ignored.ignores(kind === 'directory' ? `${path}/` : path)) return [];
      if (kind === 'directory') return search(root, below);
      return lstatSync(path).isFile() && readFileName(name)?.format !== 'arb' ? [below] : [];
    });
  const found = inputs.flatMap((input) => {
    const pattern = existsSync(input) ? undefined : readPattern(input);
    if (!pattern && !isDirectory(input)) return [input];
    const root = pattern?.directory ?? input;
    return search(root, '')
      .filter((below) => pattern?.matches(below) ?? true)
      .map((below) => join(root, below));
  });
  return [...new Set(found.map(portablePath))];
}
