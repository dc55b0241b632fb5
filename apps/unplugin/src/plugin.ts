import { resolve } from 'node:path';
import { type Diagnostic, formatDiagnostics } from '@tepui/compiler';
import {
  createUnplugin,
  type UnpluginBuildContext,
  type UnpluginContext,
  type UnpluginInstance,
  type UnpluginMessage,
  type UnpluginOptions,
} from 'unplugin';
import type { Environment } from 'vite';
import { createImporter, filesToWatch, type Imported } from './importer';
import { literal } from './module-code';
import type { Options } from './options';
import { OTHERS_IMPORT, SHADER_IMPORT, splitQuery } from './request';
import { ViteAccess } from './vite-access';
import { foldersToWatch, ViteUpdates } from './vite-updates';
import { TypesFile } from './write-types';

/** Every bundler prints the message, and Vite's overlay also links to the place. */
function messageOf(diagnostics: readonly Diagnostic[]): UnpluginMessage {
  const message = formatDiagnostics(diagnostics);
  const { location } = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
  if (!location || location.path.startsWith('<')) return { message };
  const file = resolve(location.path);
  return { message, id: file, loc: { file, line: location.line, column: location.column - 1 } };
}

type Context = UnpluginBuildContext & UnpluginContext & { environment?: Environment };

/** A new file matters if it hides an include or adds a stage. */
function watchMissing(context: Context, path: string): void {
  const native = context.getNativeBuildContext?.();
  if (native && 'loaderContext' in native) native.loaderContext?.addMissingDependency(path);
  else context.addWatchFile(path);
}

function watch(context: Context, { footprint }: Imported): void {
  const { present, missing } = filesToWatch(footprint);
  const { environment } = context;
  for (const path of present) context.addWatchFile(path);
  if (!environment) for (const path of missing) watchMissing(context, path);
  // Vite's server takes each watched file for an import, which has to exist, so `ViteUpdates` does this there.
  else if (environment.mode === 'build' && environment.config.build.watch)
    for (const path of [...missing, ...foldersToWatch(missing, environment.config)]) context.addWatchFile(path);
}

function answer(context: Context, result: Imported): string {
  watch(context, result);
  if (result.ok) {
    if (result.diagnostics.length > 0) context.warn(messageOf(result.diagnostics));
    return result.code;
  }
  const message = messageOf(result.diagnostics);
  context.error(message);
  // In webpack and esbuild, `error` returns.
  return `throw new Error(${literal(message.message)});\nexport default undefined;\n`;
}

function createPlugin(options: Options): UnpluginOptions {
  const importShader = createImporter(options);
  const types = options.types === undefined ? undefined : new TypesFile(options.types, options);
  const filter = { id: { include: SHADER_IMPORT, exclude: [OTHERS_IMPORT, ...(options.exclude ?? [])] } };
  let hasOwnAllowList = false;
  let access: ViteAccess | undefined;
  let updates: ViteUpdates | undefined;

  async function load(this: Context, id: string): Promise<string | undefined> {
    // webpack and Rspack filter by the path alone.
    if (OTHERS_IMPORT.test(id)) return undefined;
    const { environment } = this;
    const host = await access?.hostFor(splitQuery(id)[0], environment);
    const result = await importShader(id, host);
    if (environment?.mode === 'dev') updates?.record(environment.name, id, result);
    return answer(this, result);
  }

  return {
    name: 'tepui',
    enforce: 'pre',
    buildStart: () => types?.update(access?.refusesReached),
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
      config: {
        // Before frameworks add directories of their own.
        order: 'pre',
        handler({ server }): void {
          hasOwnAllowList = server?.fs?.allow !== undefined;
        },
      },
      configResolved(config): void {
        access = new ViteAccess(config, hasOwnAllowList);
      },
      configureServer(server): void {
        updates = new ViteUpdates(server);
      },
      hotUpdate(change) {
        if (this.environment.name === 'client') types?.updateFor(change.file, access?.refusesReached);
        return updates?.affected(this.environment, change);
      },
    },
  };
}

export const tepui: UnpluginInstance<Options | undefined, false> = createUnplugin<Options | undefined, false>(
  (options = {}) => createPlugin(options),
);
