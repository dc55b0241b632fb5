/** What a shader's project says about the engines that it uses. Nothing of theirs is run, as it may lie beside a stranger's shader. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { EngineName } from '@tepui/engines';
import { DEPENDENCY_FIELDS, manifestFolderOf, namesIn, readManifest } from './manifest';
import { placesInPackages } from './packages';
import type { TextFile } from './read';
import { baseNameOf } from './shader-file';

/** With the package itself, for the shaders that an engine ships. */
export function projectDependencies(path: string): string[] {
  const manifest = readManifest(manifestFolderOf(path));
  return [`${manifest.name}`, ...namesIn(manifest, [...DEPENDENCY_FIELDS, 'devDependencies'])];
}

/** The directory of the copy that a shader's project would import. */
export function engineDirectory(engine: EngineName, path: string): string | undefined {
  const own = manifestFolderOf(path);
  if (own && readManifest(own).name === engine) return own;
  return placesInPackages(engine, resolve(path)).find(existsSync);
}

/** three.js numbers its releases in the second place. */
export function installedRelease(engine: EngineName, path: string): number | undefined {
  const directory = engineDirectory(engine, path);
  const stated: unknown = Object(readManifest(manifestFolderOf(path)).dependencies)[engine];
  const version = directory ? readManifest(directory).version : stated;
  const match = /^[\^~]?(?:0\.)?(\d+)\./.exec(`${version}`);
  return match ? Number(match[1]) : undefined;
}

/** Shadertoy's Common tab: `NAME.common.glsl` or `common.glsl` beside the shader, unless the shader includes it itself. */
export function findCommonTab({ path, source }: TextFile): string | undefined {
  if (!existsSync(path) || /#\s*include\b.*common/i.test(source)) return undefined;
  const names = readdirSync(dirname(path)).filter((name) => name !== basename(path));
  const base = baseNameOf(path).replace(/[ ._-]?(?:image|buf(?:fer)?[ ._-]?[a-d])$/i, '');
  const ownerOf = (name: string): string | undefined => /^([^"\n]*?)[ ._-]?common\.glsl$/i.exec(name)?.[1];
  const found = names.find((name) => ownerOf(name) === base) ?? names.find((name) => ownerOf(name) === '');
  return found && `./${found}`;
}
