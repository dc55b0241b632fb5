/** Answers shader imports, in terms that no one bundler owns. */
import { existsSync } from 'node:fs';
import type { Result } from '@tepui/compiler';
import type { AccessRules } from '@tepui/shader-build/files/access';
import { defaultCacheDir } from '@tepui/shader-build/files/cache-dir';
import { emptyFootprint, type Footprint, namesToWatch } from '@tepui/shader-build/files/footprint';
import { InputError } from '@tepui/shader-build/files/input-error';
import { isDirectory } from '@tepui/shader-build/files/list';
import { type Reading, readSource } from '@tepui/shader-build/files/read';
import { createBuilder } from '@tepui/shader-build/program/builder';
import { includesFor } from './engine';
import { runtimeSpecifier } from './load-js';
import { loadShader } from './load-shader';
import type { Options } from './options';
import { readRequest } from './request';

/** What a bundler adds to an import. */
export interface Host {
  /** Why it forbids the imported file, or one that the query names, if it does. */
  refusesRequested?: AccessRules['hostRefusal'];
  /** The same for a file that a shader leads to. */
  refusesReached?: AccessRules['hostRefusal'];
  /** The text of the imported file, if other loaders have been at it. */
  source?: string;
  /** Whether a module that uses the file as a string has checked it in that place. */
  isChecked?: boolean;
  /** Whether the module is for a browser, from Vite's server. */
  isServed?: boolean;
  /** Whether the module's own imports must be relative paths. */
  needsRelativeImports?: boolean;
}

export type Imported = Result<{ code: string }> & { footprint: Footprint };

export function readingFor({ includeDirs, includeRoots }: Options, hostRefusal: AccessRules['hostRefusal']): Reading {
  return { includeDirs, includeRoots, hostRefusal };
}

export function createImporter(options: Options): (id: string, host?: Host) => Promise<Imported> {
  const build = createBuilder(options.cache === false ? undefined : (options.cache ?? defaultCacheDir()));
  return async (id, { refusesRequested, refusesReached, source, isChecked, needsRelativeImports } = {}) => {
    const footprint = emptyFootprint();
    const requested = { footprint, ...readingFor(options, refusesRequested) };
    const reading = { footprint, ...readingFor(options, refusesReached) };
    try {
      const request = readRequest(id, isChecked ? { ...options, check: false } : options);
      const read = readSource(request.path, requested);
      const file = { path: read.path, source: source ?? read.source };
      const include = includesFor(request.path, options, reading).resolve;
      const runtime = runtimeSpecifier(needsRelativeImports ? request.path : undefined);
      const loader = { include, build, runtime, reading: request.linked.length > 0 ? requested : reading };
      return { footprint, ...(await loadShader(file, request, loader)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { footprint, ok: false, diagnostics: [error.toDiagnostic()] };
    }
  };
}

/** The files whose change would change an import, and those whose appearing would. */
export function filesToWatch({ files }: Footprint): { present: string[]; missing: string[] } {
  const names = [...namesToWatch(files.keys())].filter((path) => !isDirectory(path));
  return { present: names.filter((path) => existsSync(path)), missing: names.filter((path) => !existsSync(path)) };
}
