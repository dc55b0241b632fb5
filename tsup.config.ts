import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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

/** Builds the package in the working directory. Users' bundlers minify, so it stays readable and has source maps. */
export default defineConfig(() => ({
  entry: entriesOf('.'),
  // Node and bundlers take the modules for `require` too. CommonJS is for Jest, which has a loader of its own.
  format: ['esm', 'cjs'],
  // Entries share their tables and types, so neither format may copy them into each.
  splitting: true,
  target: 'es2022',
  loader: { '.ohm': 'text' },
  removeNodeProtocol: false,
  sourcemap: true,
  // `pnpm typecheck` checks the types.
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
}));
