import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { bundleOptions } from '../../packages/shader-build/src/bundle-options';
import { bytecodeFile, runScript } from './src/load-bundle';

/** Does some everyday work with each script, and saves the bytecode of all that this has made V8 compile. */
async function saveBytecode(root: string, outDir: string): Promise<void> {
  const shaders = join(root, 'warm-up');
  const config = join(root, 'examples/turborepo/packages/effects/tepui.config.json');
  const scratch = mkdtempSync(join(tmpdir(), 'tepui-warm-up-'));
  const [command, dropIns] = [runScript(outDir, 'bundle'), runScript(outDir, 'drop-ins')];
  const build = ['build', shaders, '--no-config', '--api=vulkan', '--out-dir', scratch, '--cache-dir', scratch];
  const statuses = [
    await command.exports.runCommandLine(['check', join(root, 'examples/ninja/shaders'), '--config', config]),
    await command.exports.runCommandLine([...build, '--target=spirv,wgsl']),
    ...readdirSync(shaders).map((name) =>
      dropIns.exports.runGlslc(['-O', join(shaders, name), '-o', join(scratch, 'a.spv')]),
    ),
  ];
  rmSync(scratch, { recursive: true });
  if (statuses.some((status) => status !== 0)) throw new Error('the built command refuses its own shaders');
  writeFileSync(join(outDir, bytecodeFile('bundle')), command.script.createCachedData());
  writeFileSync(join(outDir, bytecodeFile('drop-ins')), dropIns.script.createCachedData());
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
      ['main', 'glslc', 'glslang', 'worker', 'painter', 'bundle', 'drop-ins', 'tools'].map((name) => [
        name,
        join(root, `src/${name}.ts`),
      ]),
    ),
    outDir,
    format: 'cjs',
    outExtension: () => ({ js: '.js' }),
    // Each start reads the whole text. Without its libraries' comments it is ASCII, which needs no decoding.
    minifyWhitespace: true,
    esbuildPlugins: [withoutChildProcesses],
    esbuildOptions(options): void {
      options.conditions = ['@tepui/source'];
      // The CommonJS build of jsonc-parser cannot be bundled.
      options.mainFields = ['module', 'main'];
      options.lineLimit = 200;
      options.supported = { 'dynamic-import': false };
    },
    onSuccess: () => saveBytecode(root, outDir),
  };
}

export default defineConfig(() => commandOptions(resolve('.'), resolve('dist')));
