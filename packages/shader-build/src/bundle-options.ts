import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

/** Stands for the compiler in cache keys. A version number would not change between two builds of a checkout. */
function hashSources(workspace: string): string {
  const hash = createHash('sha256');
  const packages = readdirSync(join(workspace, 'packages')).map((name) => `packages/${name}`);
  for (const folder of packages.sort()) {
    const root = join(workspace, folder, 'src');
    const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((each) => /(?<!\.test)\.(ts|ohm)$/.test(each)).sort())
      hash.update(readFileSync(join(root, name)));
  }
  return hash.digest('hex').slice(0, 32);
}

/** How an app is built: from source, with the compiler inside it. */
export function bundleOptions(workspace: string): Options {
  return {
    platform: 'node',
    target: 'node20',
    clean: true,
    sourcemap: true,
    removeNodeProtocol: false,
    loader: { '.ohm': 'text' },
    define: { COMPILER_BUILD: JSON.stringify(hashSources(workspace)) },
    esbuildOptions(options): void {
      options.conditions = ['@tepui/source'];
    },
  };
}
