import { resolve } from 'node:path';
import { isError } from '@tepui/base';
import { type Diagnostic, formatDiagnostics } from '@tepui/compiler';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import { literal } from '@tepui/shader-build/literal';
import {
  createUnplugin,
  type UnpluginBuildContext,
  type UnpluginContext,
  type UnpluginInstance,
  type UnpluginMessage,
  type UnpluginOptions,
} from 'unplugin';
import type { Environment, Logger } from 'vite';
import { isExcluded, listOf, shaderImports } from './exclude';
import { HOST_MODULE, HostModules, INSTALLED, type Transformed } from './host-modules';
import { createImporter, filesToWatch, type Imported } from './importer';
import { type Options, recordingOf } from './options';
import { RECORDED, record } from './recording';
import { OTHERS_IMPORT, splitQuery } from './request';
import { ViteAccess } from './vite-access';
import { foldersToWatch, ViteUpdates } from './vite-updates';
import { TypesFile } from './write-types';

/** Every bundler prints the message, and Vite's overlay also links to the place. */
function messageOf(diagnostics: readonly Diagnostic[]): UnpluginMessage {
  const message = formatDiagnostics(diagnostics);
  const { location } = diagnostics.find(isError) ?? diagnostics[0];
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

function report(context: Context, { diagnostics, footprint, output }: Transformed): Transformed['output'] {
  // Vite's server has `ViteUpdates`, as it would not transform a module again for a change in one of its imports.
  if (context.environment?.mode !== 'dev')
    for (const path of filesToWatch(footprint).present) context.addWatchFile(path);
  if (diagnostics.some(isError)) context.error(messageOf(diagnostics));
  else if (diagnostics.length > 0) context.warn(messageOf(diagnostics));
  return output;
}

function createPlugin(options: Options): UnpluginOptions {
  const importShader = createImporter(options);
  const types = options.types === undefined ? undefined : new TypesFile(options.types, options);
  const imports = shaderImports(options);
  const filter = { id: { include: imports, exclude: [OTHERS_IMPORT, ...listOf(options.exclude)] } };
  const hosts = new HostModules(options);
  const hostFilter = { id: { include: HOST_MODULE, exclude: [INSTALLED, ...listOf(options.exclude)] } };
  let hasOwnAllowList = false;
  let access: ViteAccess | undefined;
  let logger: Logger | undefined;
  let updates: ViteUpdates | undefined;

  async function load(this: Context, id: string): Promise<string | undefined> {
    // webpack and Rspack filter by the path alone.
    if (OTHERS_IMPORT.test(id)) return undefined;
    const { environment } = this;
    const host = await access?.hostFor(splitQuery(id)[0], environment);
    const result = await importShader(id, { ...host, isChecked: hosts.isHeld(splitQuery(id)[0]) });
    if (environment?.mode === 'dev') updates?.record(environment.name, id, result);
    return answer(this, result);
  }

  async function transform(this: Context, code: string, id: string): Promise<Transformed['output']> {
    // Vite gives its pages to `transformIndexHtml`, and in a build to this hook too.
    const isOurs = HOST_MODULE.test(id) && !(this.environment && hostKindOf(id) === 'page');
    const isServed = this.environment?.mode === 'dev' && this.environment.config.consumer === 'client';
    const result = isOurs
      ? await hosts.transform(id, code, { refusesReached: access?.refusesReached, isServed })
      : undefined;
    if (result && this.environment?.mode === 'dev')
      updates?.record(this.environment.name, id, {
        ok: !result.diagnostics.some(isError),
        footprint: result.footprint,
      });
    return result && report(this, result);
  }

  return {
    name: 'tepui',
    enforce: 'pre',
    buildStart: () => types?.update(access?.refusesReached),
    load: { filter, handler: load },
    transform: { filter: hostFilter, handler: transform },

    rollup: {
      // The other bundlers take a query off a path by themselves.
      async resolveId(id, importer): Promise<string | null> {
        const [path, query] = splitQuery(id);
        const resolved = query && !OTHERS_IMPORT.test(id) ? await this.resolve(path, importer) : null;
        const isOurs = resolved && !resolved.external && imports.some((pattern) => pattern.test(resolved.id));
        return isOurs ? resolved.id + query : null;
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
        logger = config.logger;
        access = new ViteAccess(config, hasOwnAllowList);
      },
      transformIndexHtml: {
        order: 'pre',
        async handler(html, { filename }): Promise<void> {
          const isWanted = HOST_MODULE.test(filename) && !isExcluded(filename, options);
          const { diagnostics = [] } = (isWanted && (await hosts.transform(filename, html, access))) || {};
          if (diagnostics.length === 0) return;
          const message = messageOf(diagnostics);
          if (diagnostics.some(isError)) throw Object.assign(new Error(), message);
          logger?.warn(message.message);
        },
      },
      configureServer(server): void {
        updates = new ViteUpdates(server);
        const recording = recordingOf(options);
        if (recording === undefined) return;
        server.ws.on(RECORDED, (shader) => {
          try {
            record(recording, shader);
          } catch (error) {
            logger?.error(`tepui: ${error instanceof Error ? error.message : error}`);
          }
        });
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
