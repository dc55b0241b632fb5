import { resolve } from 'node:path';
import { type Diagnostic, formatDiagnostics, type Result } from '@tepui/compiler';
import { defaultCacheDir } from '@tepui/shader-build/files/cache-dir';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { InputError } from '@tepui/shader-build/files/input-error';
import { createBuilder } from '@tepui/shader-build/program/builder';
import { createUnplugin, type UnpluginInstance, type UnpluginMessage, type UnpluginOptions } from 'unplugin';
import { type Loader, loadShader } from './load-shader';
import { literal } from './module-code';
import type { Options } from './options';
import { isShaderImport, readRequest, splitQuery } from './request';
import { TypesFile } from './write-types';

/** Every bundler prints the message, and Vite's overlay also links to the place. */
function messageOf(diagnostics: readonly Diagnostic[]): UnpluginMessage {
  const message = formatDiagnostics(diagnostics);
  const { location } = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
  if (!location || location.path.startsWith('<')) return { message };
  const file = resolve(location.path);
  return { message, id: file, loc: { file, line: location.line, column: location.column - 1 } };
}

async function tryToLoad(id: string, options: Options, loader: Loader): Promise<Result<{ code: string }>> {
  try {
    return await loadShader(readRequest(id, options), loader);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, diagnostics: [{ severity: 'error', code: 'bad-input', message: error.message, notes: [] }] };
  }
}

function createPlugin(options: Options): UnpluginOptions {
  const build = createBuilder(options.cache === false ? undefined : (options.cache ?? defaultCacheDir()));
  const types = options.types === undefined ? undefined : new TypesFile(options.types, options);
  /** The files whose change could mend an import that has failed, by its id. */
  const failed = new Map<string, Set<string>>();

  return {
    name: 'tepui',
    enforce: 'pre',
    buildStart: () => types?.update(),
    loadInclude: isShaderImport,

    async load(id): Promise<string> {
      const includes = createIncludes(options);
      const read = new Set([splitQuery(id)[0]]);
      const result = await tryToLoad(id, options, {
        include: includes.resolve,
        build,
        onRead: (path) => read.add(path),
      });
      const files = new Set([...read, ...includes.found].map((path) => resolve(path)));
      for (const path of files) this.addWatchFile(path);
      failed.delete(id);
      if (result.ok) {
        if (result.diagnostics.length > 0) this.warn(messageOf(result.diagnostics));
        return result.code;
      }
      for (const path of includes.missed) files.add(resolve(path));
      failed.set(id, files);
      const message = messageOf(result.diagnostics);
      this.error(message);
      // In webpack and esbuild, `error` returns.
      return `throw new Error(${literal(message.message)});\nexport default undefined;\n`;
    },

    rollup: {
      // The other bundlers take a query off a path by themselves.
      async resolveId(id, importer): Promise<string | null> {
        const [path, query] = splitQuery(id);
        const resolved = query && isShaderImport(id) ? await this.resolve(path, importer) : null;
        return resolved && !resolved.external ? resolved.id + query : null;
      },
    },

    vite: {
      async hotUpdate({ file }): Promise<void> {
        if (this.environment.name !== 'client') return;
        if (isShaderImport(file)) await types?.update();
        // Vite has no record of what a module read if it failed to load.
        if ([...failed.values()].some((files) => files.has(resolve(file))))
          this.environment.hot.send({ type: 'full-reload' });
      },
    },
  };
}

export const tepui: UnpluginInstance<Options | undefined, false> = createUnplugin<Options | undefined, false>(
  (options = {}) => createPlugin(options),
);
