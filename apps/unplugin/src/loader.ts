/** The plugin as a webpack loader, for Next.js and for any other tool that takes loaders and no plugins. */
import { dirname } from 'node:path';
import { isError } from '@tepui/base';
import { formatDiagnostics } from '@tepui/compiler';
import { emptyFootprint } from '@tepui/shader-build/files/footprint';
import { isInside } from '@tepui/shader-build/files/links';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import { HostModules } from './host-modules';
import { createImporter, filesToWatch, type Imported } from './importer';
import type { Options } from './options';
import { OTHERS_IMPORT } from './request';

/** A rule says which files a loader gets, and `tepui types` writes their declarations. */
export type LoaderOptions = Omit<Options, 'include' | 'exclude' | 'types'>;

/** The part of webpack's loader interface that Turbopack has too. */
export interface LoaderContext {
  rootContext: string;
  resourcePath: string;
  resourceQuery?: string;
  getOptions(): LoaderOptions;
  addDependency(path: string): void;
  addMissingDependency(path: string): void;
  emitWarning(warning: Error): void;
}

/** Bundlers print an error's stack, which would say nothing about the shader. */
function plainError(message: string): Error {
  return Object.assign(new Error(message), { stack: message, hideStack: true });
}

/** A script goes on as it is, but for what is precompiled. */
async function checkHost(path: string, source: string, options: Options): Promise<Imported> {
  const result = await new HostModules({ ...options, minify: false }).transform(path, source);
  const { diagnostics = [], footprint = emptyFootprint(), output } = result ?? {};
  return {
    ok: !diagnostics.some(isError),
    code: output?.code ?? source,
    diagnostics,
    footprint,
  };
}

export default async function tepuiLoader(this: LoaderContext, source: string): Promise<string> {
  const id = this.resourcePath + (this.resourceQuery ?? '');
  if (OTHERS_IMPORT.test(id)) return source;
  const options = this.getOptions();
  if ('include' in options || 'exclude' in options || 'types' in options)
    throw plainError(
      "the loader takes neither 'include', 'exclude' nor 'types'; narrow its rule, or run 'tepui types'",
    );
  const result = hostKindOf(this.resourcePath)
    ? await checkHost(this.resourcePath, source, options)
    : await createImporter(options)(id, { source, needsRelativeImports: true });
  const { present, missing } = filesToWatch(result.footprint);
  for (const path of present) this.addDependency(path);
  // Turbopack fails on a path outside its root, and a search for a package goes up to the top of the disk.
  const folders = [this.rootContext, ...present.map((path) => dirname(path))];
  for (const path of missing) if (folders.some((folder) => isInside(path, folder))) this.addMissingDependency(path);
  if (!result.ok) throw plainError(formatDiagnostics(result.diagnostics));
  if (result.diagnostics.length > 0) this.emitWarning(plainError(formatDiagnostics(result.diagnostics)));
  return result.code;
}
