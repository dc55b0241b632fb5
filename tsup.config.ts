import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

type Exports = Record<string, string | { '@tepui/source': string; default: string }>;

/** A package's `exports` name both the source and the built file of each entry, so they are the one list. */
function entriesOfPackage(): Record<string, string> {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Exports };
  const entries: Record<string, string> = {};
  for (const target of Object.values(exports)) {
    if (typeof target === 'string') continue;
    entries[target.default.replace(/^\.\/dist\/|\.js$/g, '')] = target['@tepui/source'];
  }
  return entries;
}

export default defineConfig(() => ({
  entry: entriesOfPackage(),
  format: 'esm',
  target: 'es2022',
  dts: true,
  clean: true,
  loader: { '.ohm': 'text' },
  removeNodeProtocol: false,
}));
