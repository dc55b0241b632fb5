import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));

export interface PublishedPackage {
  directory: string;
  name: string;
  version: string;
  private?: boolean;
  exports: Record<string, string | { default?: string }>;
}

export function publishedPackages(): PublishedPackage[] {
  const directories = ['packages', 'apps'].flatMap((folder) =>
    readdirSync(join(WORKSPACE, folder)).map((name) => join(WORKSPACE, folder, name)),
  );
  return directories
    .filter((directory) => existsSync(join(directory, 'package.json')))
    .map((directory) => ({ ...JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')), directory }))
    .filter((manifest) => !manifest.private);
}

/** The entries that are code: how each is imported, and the path of its declarations. */
export function entriesOf({ name, exports, directory }: PublishedPackage): { specifier: string; types: string }[] {
  return Object.entries(exports).flatMap(([entry, target]) => {
    const code = typeof target === 'string' ? undefined : target.default;
    return code ? [{ specifier: name + entry.slice(1), types: join(directory, code.replace(/\.js$/, '.d.ts')) }] : [];
  });
}
