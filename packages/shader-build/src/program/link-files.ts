import {
  type Api,
  type CompileOptions,
  compile,
  type Diagnostic,
  type IncludeResolver,
  link,
  type Program,
  type Result,
  type Shader,
} from '@tepui/compiler';
import type { ShaderFile } from '../files/find-programs';
import { type CompileSettings, THREE } from './settings';
import { threePrelude } from './three-prelude';

/** The APIs that `#version` never selects, and that accept shaders which the default refuses. */
const UNGUESSED_APIS: readonly Api[] = ['webgl2', 'webgl1', 'vulkan'];

export function optionsFor(file: ShaderFile, settings: CompileSettings, include: IncludeResolver): CompileOptions {
  const { source, path, stage, prelude = settings.prelude } = file;
  const { api, defines, extensions, limits } = settings;
  const options = { stage, path, api, defines, prelude, extensions, limits, include };
  if (prelude !== THREE) return options;
  return { ...options, api: api ?? 'webgl2', prelude: threePrelude(stage, source) };
}

export function compileFile(
  file: ShaderFile,
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ shader: Shader }> {
  const { source } = file;
  const options = optionsFor(file, settings, include);
  const result = compile(source, options);
  const error = result.diagnostics.find(({ severity }) => severity === 'error');
  if (options.api || !error || result.diagnostics.some(({ code }) => code.startsWith('limit-'))) return result;
  const fitting = UNGUESSED_APIS.find((other) => compile(source, { ...options, api: other }).ok);
  if (fitting) error.notes.push({ message: `this shader compiles when the 'api' option is '${fitting}'` });
  return result;
}

/** Compiles every file, even after one has failed. */
export function compileFiles(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ shaders: Shader[] }> {
  const results = files.map((file) => compileFile(file, settings, include));
  const diagnostics = results.flatMap((result) => result.diagnostics);
  const shaders = results.flatMap((result) => (result.ok ? [result.shader] : []));
  return shaders.length === files.length ? { ok: true, shaders, diagnostics } : { ok: false, diagnostics };
}

export function linkFiles(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ program: Program }> {
  const compiled = compileFiles(files, settings, include);
  if (!compiled.ok) return compiled;
  const has = (wanted: string): boolean => files.some(({ stage }) => stage === wanted);
  const separable = settings.separable ?? !(has('compute') || (has('vertex') && has('fragment')));
  return after(compiled.diagnostics, link(compiled.shaders, { ...settings, separable }));
}

/** A step's result, with the warnings of the steps before it. */
export function after<T>(earlier: readonly Diagnostic[], result: Result<T>): Result<T> {
  return { ...result, diagnostics: [...earlier, ...result.diagnostics] };
}
