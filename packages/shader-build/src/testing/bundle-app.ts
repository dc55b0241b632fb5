import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Options } from 'tsup';
import { afterAll, beforeAll } from 'vitest';

export const WORKSPACE = fileURLToPath(new URL('../../../..', import.meta.url));

/** Bundles an app as it ships, from today's source, for one test file. Gives the directory of its entries. */
export function bundleApp(app: string, optionsOf: (root: string, outDir: string) => Options): string {
  const root = join(WORKSPACE, 'apps', app);
  const outDir = join(root, 'node_modules/.cache', `bundle-${process.pid}-${Math.random().toString(36).slice(2)}`);
  beforeAll(async () => {
    const { onSuccess, ...options } = optionsOf(root, outDir);
    mkdirSync(outDir, { recursive: true });
    writeFileSync(
      join(outDir, 'package.json'),
      JSON.stringify({ type: options.format === 'cjs' ? 'commonjs' : 'module' }),
    );
    await build({ ...options, clean: false, config: false, silent: true });
    if (typeof onSuccess === 'function') await onSuccess();
  }, 120_000);
  afterAll(() => rmSync(outDir, { recursive: true, force: true }));
  return outDir;
}
