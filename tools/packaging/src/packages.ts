import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));

export interface PublishedPackage {
  directory: string;
  name: string;
  private?: boolean;
  exports: Record<string, string | { types?: string }>;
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
