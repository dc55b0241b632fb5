import { isError } from '@tepui/base';
import {
  type Api,
  type Diagnostic,
  type IncludeResolver,
  link,
  type Program,
  type Result,
  type Shader,
} from '@tepui/compiler';
import type { ShaderFile } from '../files/shader-file';
import { readings } from './choose-api';
import { compileInDialect, dialectOf, explainDialect, withDialect, withVertexShader } from './dialect';
import type { CompileSettings } from './settings';

/** The APIs that may accept a shader which is refused when none is given. */
const UNGUESSED_APIS: readonly Api[] = ['webgl2', 'webgl1', 'vulkan'];

/** Compiles every file, even after one has failed. */
function compileEach(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ shaders: Shader[] }> {
  const results = files.map((file) => compileInDialect(file, settings, include));
  const diagnostics = results.flatMap((result) => result.diagnostics);
  const shaders = results.flatMap((result) => (result.ok ? [result.shader] : []));
  return shaders.length === files.length ? { ok: true, shaders, diagnostics } : { ok: false, diagnostics };
}

function noteOnError({ diagnostics }: Result<unknown>, message: string): void {
  diagnostics.find(isError)?.notes.push({ message });
}

/** The files' shaders under each API that they may be meant for. */
export function* compilations(
  given: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Generator<Result<{ shaders: Shader[] }>> {
  const files = withDialect(given, settings, include);
  const dialect = dialectOf(files);
  for (const result of readings(files, settings, (each) => compileEach(files, each, include))) {
    if (dialect) noteOnError(result, explainDialect(dialect));
    const mayGuess =
      !result.ok && !dialect && !settings.api && result.diagnostics.every(({ code }) => !code.startsWith('limit-'));
    const fitting = mayGuess && UNGUESSED_APIS.find((api) => compileEach(files, { ...settings, api }, include).ok);
    if (fitting) noteOnError(result, `this shader compiles when the 'api' option is '${fitting}'`);
    yield result;
  }
}

/** For a check, to which it makes no difference that another API might take the file too. */
export function compileFile(
  file: ShaderFile,
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ shaders: Shader[] }> {
  const [first] = compilations([file], settings, include);
  return first;
}

/**
 * The files' program under each API that they may be meant for. One that uses nothing of Vulkan's and fails to link
 * for OpenGL is not taken to be for Vulkan, whose linker compares less: that would hide the fault, and change the depth.
 */
export function* linkings(
  given: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Generator<Result<{ program: Program }>> {
  const files = withVertexShader(withDialect(given, settings, include), settings);
  const has = (wanted: string): boolean => files.some(({ stage }) => stage === wanted);
  const separable = settings.separable ?? !(has('compute') || (has('vertex') && has('fragment')));
  const { dialect, ...linking } = settings;
  const compiled = compilations(files, settings, include);
  const linkNext = (): Result<{ program: Program }> | undefined => {
    const { done, value } = compiled.next();
    if (done) return undefined;
    return value.ok ? after(value.diagnostics, link(value.shaders, { ...linking, separable })) : value;
  };
  const first = linkNext();
  if (!first) return;
  if (!first.ok && linkNext()?.ok) noteOnError(first, "this program links when the 'api' option is 'vulkan'");
  yield first;
  const second = linkNext();
  if (second?.ok) yield second;
}

/** Like `compileFile`, for a whole program. */
export function linkFiles(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ program: Program }> {
  const [first] = linkings(files, settings, include);
  return first;
}

/** A step's result, with the warnings of the steps before it. */
export function after<T>(earlier: readonly Diagnostic[], result: Result<T>): Result<T> {
  return { ...result, diagnostics: [...earlier, ...result.diagnostics] };
}
