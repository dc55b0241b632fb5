/** Follows a host's imports on the disk, to the project's own scripts and to shader files anywhere. */
import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { noteFile } from '../files/footprint';
import { unlessUnusable } from '../files/input-error';
import { manifestFolderOf } from '../files/manifest';
import { placesInPackages } from '../files/packages';
import { type Reading, readSource } from '../files/read';
import { isSourceName } from '../files/stage';
import { hostKindOf, isMinified, LARGEST_HOST } from './host-kinds';
import type { ImportResolver } from './script/imports';

const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '/index.ts', '/index.tsx', '/index.js', '/index.jsx'];

/** The aliases that frameworks' templates set up, and the folders of the package that each may stand for. */
const ALIASES: readonly [prefix: string, folders: readonly string[]][] = [
  ['@/', ['src', '.']],
  ['~/', ['src', 'app', '.']],
  ['$lib/', ['src/lib']],
];

/** With any other query, the import is not the file's text or is not to be checked. */
const TEXT_QUERY = /^(?:(?:raw|minify)(?:&|$))*$/;

function basesOf(name: string, importer: string): string[] {
  if (name.startsWith('.')) return [resolve(dirname(importer), name)];
  const alias = ALIASES.find(([prefix]) => name.startsWith(prefix));
  if (!alias) return isSourceName(name) && !name.startsWith('/') ? placesInPackages(name, importer) : [];
  const root = manifestFolderOf(importer);
  return root ? alias[1].map((folder) => join(root, folder, name.slice(alias[0].length))) : [];
}

/** TypeScript names a source by what it becomes. */
function spellingsOf(base: string): string[] {
  if (hostKindOf(base)) return [base, base.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), base.replace(/\.js$/, '.tsx')];
  if (isSourceName(base)) return [base, `${base}.ts`, `${base}.js`];
  return /\.(?:s?css|json|svg|png|jpe?g|wgsl)$/.test(base) ? [] : SCRIPT_ENDINGS.map((ending) => base + ending);
}

/** What is missing, or may not be read, is just not known: the bundler has the last word on imports. */
export function createImportResolver(reading: Reading): ImportResolver {
  return (specifier, importer) => {
    const [name, query = ''] = specifier.split('?');
    if (!TEXT_QUERY.test(query)) return undefined;
    for (const path of basesOf(name, resolve(importer)).flatMap(spellingsOf)) {
      noteFile(reading.footprint, path);
      if (!existsSync(path) || !statSync(path).isFile()) continue;
      if (statSync(path).size > LARGEST_HOST) return undefined;
      const file = unlessUnusable(() => readSource(path, reading, importer));
      return file && !isMinified(file.path, file.source) ? file : undefined;
    }
    return undefined;
  };
}
