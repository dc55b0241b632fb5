import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { rspack } from '@rspack/core';
import type { Project } from '@tepui/shader-build/testing/project';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import * as vite from 'vite';
import webpack from 'webpack';
import type { Options } from '../options';
import { bundlePlugin } from './plugin';

interface Bundle {
  code: string;
  /** Where the bundler tells. */
  watched?: string[];
}

/** Rspack has webpack's interface, under types of its own. */
async function pack(bundler: unknown, { path, read }: Project, config: webpack.Configuration): Promise<Bundle> {
  const compiler = (bundler as typeof webpack)({
    mode: 'none',
    context: path('.'),
    entry: path('entry.js'),
    output: { path: path('out') },
    ...config,
  });
  const stats = await new Promise<webpack.Stats>((done, fail) =>
    compiler.run((error, result) => (result ? done(result) : fail(error))),
  );
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  const { fileDependencies, missingDependencies } = stats.compilation;
  return { code: read('out/main.js'), watched: [...fileDependencies, ...missingDependencies] };
}

/** Bundles the plugin for this test file, and gives the real bundlers with it in them. */
export function useBundlers() {
  const bundle = bundlePlugin();
  const plugin = async (entry: string, options: Options) =>
    (await import(/* @vite-ignore */ pathToFileURL(join(bundle, `${entry}.js`)).href)).default(options);
  const withLoader = (options: Options) => ({
    module: { rules: [{ test: /\.(glsl|vert|frag)$/, loader: join(bundle, 'loader.js'), options }] },
  });

  const bundlers: Record<string, (project: Project, options: Options) => Promise<Bundle>> = {
    async vite({ root, path }, options) {
      const build = { write: false, rolldownOptions: { input: path('entry.js') } };
      const plugins = [await plugin('vite', options)];
      const result = await vite.build({ root, plugins, build, configFile: false, logLevel: 'silent' });
      return { code: 'output' in result ? result.output[0].code : '' };
    },
    async rollup({ path }, options) {
      const build = await rollup({ input: path('entry.js'), plugins: [await plugin('rollup', options)] });
      return { code: (await build.generate({})).output[0].code, watched: build.watchFiles };
    },
    async esbuild({ path }, options) {
      const result = await esbuild.build({
        entryPoints: [path('entry.js')],
        plugins: [await plugin('esbuild', options)],
        bundle: true,
        write: false,
        logLevel: 'silent',
      });
      return { code: result.outputFiles[0].text };
    },
    webpack: async (project, options) => pack(webpack, project, { plugins: [await plugin('webpack', options)] }),
    rspack: async (project, options) => pack(rspack, project, { plugins: [await plugin('rspack', options)] }),
    'the loader in webpack': (project, options) => pack(webpack, project, withLoader(options)),
    'the loader in Rspack': (project, options) => pack(rspack, project, withLoader(options)),
  };

  /** Bundles a module that imports some shaders, and runs it. */
  async function importAll(bundler: string, project: Project, ids: string[], options: Options = {}) {
    const imports = ids.map((id, i) => `import s${i} from ${JSON.stringify(`./${id}`)};\n`);
    project.write('entry.js', `${imports.join('')}report([${ids.map((_, i) => `s${i}`)}]);`);
    const bundled = await bundlers[bundler](project, { cache: project.path('.cache'), ...options });
    let values: unknown[] = [];
    const report = (imported: unknown[]) => {
      values = imported;
    };
    runInNewContext(bundled.code, { report });
    return { ...bundled, values };
  }

  return { bundle, plugin, bundlers, importAll };
}
