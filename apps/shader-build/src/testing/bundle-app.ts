import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { afterAll, beforeAll } from 'vitest';
import { bundleOptions } from '../bundle-options';

export const WORKSPACE = fileURLToPath(new URL('../../../..', import.meta.url));

/** Bundles an app as it ships, from today's source, for one test file. Gives the directory of its entries. */
export function bundleApp(app: string, entries: Record<string, string>): string {
  const root = join(WORKSPACE, 'apps', app);
  const outDir = join(root, 'node_modules/.cache', `bundle-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const entry = Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, join(root, path)]));
  beforeAll(async () => {
    mkdirSync(outDir, { recursive: true });
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
    await build({
      ...bundleOptions(WORKSPACE),
      entry,
      outDir,
      external: ['unplugin'],
      clean: false,
      config: false,
      silent: true,
    });
  }, 120_000);
  afterAll(() => rmSync(outDir, { recursive: true, force: true }));
  return outDir;
}
