/** Reads `package.json` files. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ancestorsOf } from './links';

type Manifest = Readonly<Record<string, unknown>>;

/** The fields whose packages are installed along with a package. */
export const DEPENDENCY_FIELDS: readonly string[] = ['dependencies', 'peerDependencies', 'optionalDependencies'];

/** One that cannot be read says nothing. Only a plain file is read: a device or a pipe might never end. */
export function readManifest(folder: string | undefined): Manifest {
  if (folder === undefined) return {};
  const path = join(folder, 'package.json');
  try {
    return statSync(path).isFile() ? Object(JSON.parse(new TextDecoder().decode(readFileSync(path)))) : {};
  } catch {
    return {};
  }
}

/** The nearest folder above a file that has a manifest. */
export function manifestFolderOf(path: string): string | undefined {
  return ancestorsOf(resolve(path)).find((folder) => existsSync(join(folder, 'package.json')));
}

export function namesIn(manifest: Manifest, fields: readonly string[]): string[] {
  return fields.flatMap((field) => Object.keys(Object(manifest[field])));
}
