import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { ancestorsOf, isInside, realPathOf } from './links';
import { DEPENDENCY_FIELDS, manifestFolderOf, namesIn, readManifest } from './manifest';

const PACKAGE_NAME = /^(?:@[^/\\]+\/)?[^./\\@][^/\\]*$/;

/**
 * The directory of the installed package that holds an absolute path. A workspace's packages, whose real paths are
 * outside `node_modules`, are the project's own.
 */
export function packageOf(path: string): string | undefined {
  const parts = path.split(sep);
  const name = parts.findLastIndex((part) => part.toLowerCase() === 'node_modules') + 1;
  const end = name + (parts[name]?.startsWith('@') ? 2 : 1);
  if (name === 0) return undefined;
  if (end >= parts.length) return packageOf(parts.slice(0, name - 1).join(sep));
  const root = parts.slice(0, end).join(sep);
  if (!parts[name].startsWith('.')) return root;
  // A package manager's own store, in which a package can lie at any depth.
  const isPackage = (folder: string): boolean => isInside(folder, root) && existsSync(join(folder, 'package.json'));
  return ancestorsOf(path).findLast(isPackage) ?? dirname(path);
}

/** Where Node would look for a package, or for a file in one, nearest first. */
export function placesInPackages(name: string, from: string): string[] {
  return (createRequire(from).resolve.paths(name) ?? []).map((modules) => join(modules, name));
}

function findPackage(name: string, from: string): string | undefined {
  const directory = PACKAGE_NAME.test(name) ? placesInPackages(`${name}/`, from).find(existsSync) : undefined;
  return directory && realPathOf(directory);
}

/** A package can also ask for its own exports, by its name or with `#`. */
function ownPackage(from: string): string | undefined {
  const directory = manifestFolderOf(from);
  return directory && realPathOf(directory);
}

/** The file that a package's `exports` give a name, unless it is JavaScript. */
export function exportedFile(name: string, from: string): string | undefined {
  try {
    const exported = createRequire(from).resolve(name);
    const packageName = name.split('/', name.startsWith('@') ? 2 : 1).join('/');
    const root = findPackage(packageName, from) ?? ownPackage(from);
    // Node follows links, and a `main` that points anywhere, without a trace of having done so.
    if (!root || !isInside(exported, root)) return undefined;
    return isAbsolute(exported) && !/\.([cm]?js|json|node)$/.test(exported) ? exported : undefined;
  } catch {
    // No package exports it, which the caller reports like any missing file.
    return undefined;
  }
}

/** The real directories of the packages that a package says it depends on. */
export function dependenciesOf(root: string): string[] {
  const manifest = join(root, 'package.json');
  return namesIn(readManifest(root), DEPENDENCY_FIELDS).flatMap((name) => findPackage(name, manifest) ?? []);
}
