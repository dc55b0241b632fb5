import { resolve } from 'node:path';
import { type Diagnostic, formatDiagnostics, type Result } from '@tepui/compiler';
import { defaultCacheDir } from '@tepui/shader-build/files/cache-dir';
import { InputError } from '@tepui/shader-build/files/input-error';
import { createBuilder } from '@tepui/shader-build/program/builder';
import {
  createUnplugin,
  type UnpluginBuildContext,
  type UnpluginContext,
  type UnpluginInstance,
  type UnpluginMessage,
  type UnpluginOptions,
} from 'unplugin';
import { includesFor } from './engine';
import { type Loader, loadShader } from './load-shader';
import { literal } from './module-code';
import type { Options } from './options';
import { OTHERS_IMPORT, readRequest, SHADER_IMPORT, splitQuery } from './request';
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
    return { ok: false, diagnostics: [error.toDiagnostic()] };
  }
}

function createPlugin(options: Options): UnpluginOptions {
  const build = createBuilder(options.cache === false ? undefined : (options.cache ?? defaultCacheDir()));
  const types = options.types === undefined ? undefined : new TypesFile(options.types, options);
  const filter = { id: { include: SHADER_IMPORT, exclude: [OTHERS_IMPORT, ...(options.exclude ?? [])] } };
  /** The files whose change could mend an import that has failed, by its id. */
  const failed = new Map<string, Set<string>>();

  async function load(this: UnpluginBuildContext & UnpluginContext, id: string): Promise<string> {
    const [path] = splitQuery(id);
    const includes = includesFor(path, options);
    const read = [path];
    const result = await tryToLoad(id, options, {
      include: includes.resolve,
      build,
      onRead: (other) => read.push(other),
    });
    const watched = [...read, ...includes.found, ...(result.ok ? [] : includes.missed)];
    const files = new Set(watched.map((file) => resolve(file)));
    for (const file of files) this.addWatchFile(file);
    failed.delete(id);
    if (result.ok) {
      if (result.diagnostics.length > 0) this.warn(messageOf(result.diagnostics));
      return result.code;
    }
    failed.set(id, files);
    const message = messageOf(result.diagnostics);
    this.error(message);
    // In webpack and esbuild, `error` returns.
    return `throw new Error(${literal(message.message)});\nexport default undefined;\n`;
  }

  return {
    name: 'tepui',
    enforce: 'pre',
    buildStart: () => types?.update(),
    load: { filter, handler: load },

    rollup: {
      // The other bundlers take a query off a path by themselves.
      async resolveId(id, importer): Promise<string | null> {
        const [path, query] = splitQuery(id);
        const isOurs = query && SHADER_IMPORT.test(id) && !OTHERS_IMPORT.test(id);
        const resolved = isOurs ? await this.resolve(path, importer) : null;
        return resolved && !resolved.external ? resolved.id + query : null;
      },
    },

    vite: {
      hotUpdate({ file }): void {
        if (this.environment.name !== 'client') return;
        if (SHADER_IMPORT.test(file)) types?.update();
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
