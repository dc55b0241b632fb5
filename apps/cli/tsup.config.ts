import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { bundleOptions } from '../shader-build/src/bundle-options';
import { BYTECODE_FILE, loadBundle } from './src/load-bundle';

/** Checks some shaders, and saves the bytecode of all that this has made V8 compile. */
async function saveBytecode(outDir: string, shaders: string): Promise<void> {
  const { script, exports } = loadBundle(outDir);
  if ((await exports.runCommandLine(['check', shaders])) !== 0) throw new Error(`the built command refuses ${shaders}`);
  writeFileSync(join(outDir, BYTECODE_FILE), script.createCachedData());
}

/** CommonJS, because Node starts it sooner than a module, and only a script can be given bytecode. */
export function commandOptions(root: string, outDir: string): Options {
  return {
    ...bundleOptions(join(root, '../..')),
    entry: Object.fromEntries(['main', 'worker', 'bundle'].map((name) => [name, join(root, `src/${name}.ts`)])),
    outDir,
    format: 'cjs',
    outExtension: () => ({ js: '.js' }),
    esbuildOptions(options): void {
      options.conditions = ['@tepui/source'];
      // The CommonJS build of jsonc-parser cannot be bundled.
      options.mainFields = ['module', 'main'];
      options.supported = { 'dynamic-import': false };
    },
    onSuccess: () => saveBytecode(outDir, join(root, 'examples/ninja/shaders')),
  };
}

export default defineConfig(() => commandOptions(resolve('.'), resolve('dist')));
