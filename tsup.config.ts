import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { defineConfig } from 'tsup';

type Exports = Record<string, string | { '@tepui/source'?: string; default: string }>;

/** A package's `exports` name both the source and the built file of each entry, so they are the one list. */
export function entriesOf(root: string): Record<string, string> {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { exports: Exports };
  const entries: Record<string, string> = {};
  for (const target of Object.values(exports)) {
    if (typeof target === 'string' || !target['@tepui/source']) continue;
    entries[target.default.replace(/^\.\/dist\/|\.js$/g, '')] = join(root, target['@tepui/source']);
  }
  return entries;
}

/** Bundles what `pnpm declarations` wrote for the package in the working directory. */
export function declarationOptions(): { entry: Record<string, string> } {
  const written = join('../../.cache/declarations', relative('../..', '.'));
  const entries = Object.entries(entriesOf('.'));
  return {
    entry: Object.fromEntries(entries.map(([name, path]) => [name, join(written, path.replace(/ts$/, 'd.ts'))])),
  };
}

/** The declarations of a package. `tools/packaging/src/build` adds its JavaScript. */
export default defineConfig(() => ({
  entry: entriesOf('.'),
  format: 'esm',
  dts: { ...declarationOptions(), only: true },
  clean: true,
}));
