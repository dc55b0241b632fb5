import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { bundleOptions } from '../../packages/shader-build/src/bundle-options';
import { BYTECODE_FILE, runBundle } from './src/load-bundle';

/** Checks some shaders, and saves the bytecode of all that this has made V8 compile. */
async function saveBytecode(root: string, outDir: string): Promise<void> {
  const { script, exports } = runBundle(outDir);
  const shaders = join(root, 'examples/ninja/shaders');
  const config = join(root, 'examples/turborepo/packages/effects/tepui.config.json');
  if ((await exports.runCommandLine(['check', shaders, '--config', config])) !== 0)
    throw new Error(`the built command refuses ${shaders}`);
  writeFileSync(join(outDir, BYTECODE_FILE), script.createCachedData());
}

/** commander needs them only for subcommands that are other programs, and Node is slow to load the module. */
const withoutChildProcesses: Plugin = {
  name: 'without-child-processes',
  setup(build): void {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'empty' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** CommonJS, because Node starts it sooner than a module, and only a script can be given bytecode. */
export function commandOptions(root: string, outDir: string): Options {
  return {
    ...bundleOptions(join(root, '../..')),
    entry: Object.fromEntries(
      ['main', 'glslc', 'glslang', 'worker', 'painter', 'bundle', 'tools'].map((name) => [
        name,
        join(root, `src/${name}.ts`),
      ]),
    ),
    outDir,
    format: 'cjs',
    outExtension: () => ({ js: '.js' }),
    esbuildPlugins: [withoutChildProcesses],
    esbuildOptions(options): void {
      options.conditions = ['@tepui/source'];
      // The CommonJS build of jsonc-parser cannot be bundled.
      options.mainFields = ['module', 'main'];
      options.supported = { 'dynamic-import': false };
    },
    onSuccess: () => saveBytecode(root, outDir),
  };
}

export default defineConfig(() => commandOptions(resolve('.'), resolve('dist')));
