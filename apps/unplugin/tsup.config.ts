import { join, resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { bundleOptions } from '../../packages/shader-build/src/bundle-options';
import { entriesOf } from '../../tsup.config';

const TYPES = {
  '@tepui/*': ['../../packages/*/dist/index.d.ts'],
  '@tepui/cpu-backend/runtime': ['../../packages/cpu-backend/dist/runtime.d.ts'],
};

export function pluginOptions(root: string, outDir: string): Options {
  return {
    ...bundleOptions(join(root, '../..')),
    entry: entriesOf(root),
    outDir,
    format: 'esm',
    outExtension: () => ({ js: '.js' }),
  };
}

// The plugin holds its own copy of the compiler, whose hash keys the cache, and so of the compiler's types.
export default defineConfig(() => ({
  ...pluginOptions(resolve('.'), resolve('dist')),
  dts: { compilerOptions: { paths: TYPES, noCheck: true } },
}));
