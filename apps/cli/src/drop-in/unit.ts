import { isAbsolute, resolve } from 'node:path';
import type { Result, Shader, Stage } from '@tepui/compiler';
import { type Api, type CompileOptions, compile, preprocess } from '@tepui/compiler';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { readSource, STANDARD_INPUT, type TextFile } from '@tepui/shader-build/files/read';
import { followLineDirectives, type Place } from './line-directives';
import { findMissingBindings } from './map-bindings';
import { compileWithLocations } from './map-locations';
import type { Settings } from './settings';
import { findVersion, forceVersion } from './version-directive';

/** One input, with all that is needed to compile it. */
export interface Unit {
  readonly path: string;
  readonly stage: Stage;
  compile(): Result<{ shader: Shader }>;
  preprocess(): Result<{ code: string }>;
  /** The input and what it has included. */
  dependencies(): string[];
  /** Undefined for a location in no file of this unit. */
  placeOf(location: Place): Place | undefined;
}

/** The path stays as it was typed, as both tools keep it. */
export function readInput(path: string, { includeDirs }: Settings): TextFile {
  return { path, source: readSource(path, { includeDirs }).source };
}

export function createUnit(file: TextFile, stage: Stage, settings: Settings): Unit {
  const { path } = file;
  const { rules, forcedVersion, includeDirs } = settings;
  const { source, warnings } = forcedVersion
    ? forceVersion(file, forcedVersion)
    : { source: file.source, warnings: [] };
  const fallback = forcedVersion ?? { vulkan: '450', default: '100', desktop: '110' }[rules];
  const prelude = [`#version ${fallback}`, ...settings.preamble].join('\n');
  const version = findVersion(source) ?? findVersion(prelude);
  const api: Api = rules === 'vulkan' ? rules : version?.isEs ? 'gles' : 'gl';
  const includes = createIncludes({ includeDirs }, path);
  const defines = Object.fromEntries(settings.defines);
  const options: CompileOptions = { stage, api, path, prelude, defines, include: includes.resolve };
  const follow = followLineDirectives(source, options, version?.isEs === true || Number(version?.number) >= 330);
  // A build tool that passes whole paths may read the answer in another directory.
  const shown = (included: string): string => ([path, ...includeDirs].some(isAbsolute) ? resolve(included) : included);
  return {
    path,
    stage,
    compile(): Result<{ shader: Shader }> {
      const result = (api === 'vulkan' && settings.mapsLocations ? compileWithLocations : compile)(source, options);
      const missing = result.ok && api === 'vulkan' && !settings.mapsBindings ? findMissingBindings(result.shader) : [];
      const diagnostics = [...warnings, ...result.diagnostics, ...missing];
      return missing.length > 0 ? { ok: false, diagnostics } : { ...result, diagnostics };
    },
    preprocess: () => preprocess(source, options),
    dependencies: () => [...(path === STANDARD_INPUT ? [] : [path]), ...[...includes.found].map(shown)],
    placeOf(location): Place | undefined {
      if (location.path !== path && !includes.found.has(location.path)) return undefined;
      const place = follow(location);
      return place.path !== path && includes.found.has(place.path) ? { ...place, path: shown(place.path) } : place;
    },
  };
}
