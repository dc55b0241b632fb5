/** Reads shader files in the dialect of the engine or the site that they are written for. */
import type { CompileOptions, Diagnostic, IncludeResolver, Result, Shader } from '@tepui/compiler';
import {
  type AuthoredShader,
  type ChooseOptions,
  chooseDialect,
  compileShader,
  type DialectChoice,
  describeDialect,
  type ExpandOptions,
  type Expansion,
  expandShader,
  relocateResult,
  supplyVertexShader,
} from '@tepui/engines';
import { chunkAsker } from '../files/chunks';
import { findCommonTab, installedRelease, projectDependencies } from '../files/installed-engines';
import type { ShaderFile } from '../files/shader-file';
import { withModules } from '../glslify/with-modules';
import { hostKindOf } from '../hosts/host-kinds';
import { type CompileSettings, THREE } from './settings';

export { relocateLocator } from '@tepui/engines';

const PLAIN: DialectChoice = { name: 'none' };

export function authored(file: ShaderFile, settings: CompileSettings): AuthoredShader {
  const { stage, path, source, mapped, holder, prelude = settings.prelude } = file;
  return { stage, path, source: mapped ?? source, holder, prelude: prelude === THREE ? undefined : prelude };
}

/** Chunks come through `include` too, which the cache and the watchers listen to. */
function optionsFor(settings: CompileSettings, include: IncludeResolver): ExpandOptions {
  const { api, defines, extensions, resourceLimits, limits } = settings;
  return {
    api,
    defines,
    extensions,
    resourceLimits,
    limits,
    library: settings.exports !== undefined,
    include,
    chunks: (name, engine) => include(name, chunkAsker(engine), true),
  };
}

/** With what the project says of the engine that some files may be for. */
export function choosingOptions(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): ChooseOptions {
  const last = files[files.length - 1];
  const asksForThree = files.some(({ prelude = settings.prelude }) => prelude === THREE);
  return {
    dialect: settings.dialect ?? (asksForThree ? THREE : undefined),
    dependencies: projectDependencies(last.path),
    releaseOf: (engine) => installedRelease(engine, last.path),
    findCommon: () => (last.holder || hostKindOf(last.path) ? undefined : findCommonTab(last)),
    ...optionsFor(settings, include),
  };
}

/** The files of one program, each with its modules and the dialect that they are all read in. */
export function withDialect(
  given: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): ShaderFile[] {
  if (given.every(({ dialect }) => dialect)) return [...given];
  const files = given.map((file) => withModules(file, settings, include));
  const shaders = files.map((file) => authored(file, settings));
  const dialect = chooseDialect(shaders, choosingOptions(files, settings, include));
  return files.map((file) => ({ ...file, dialect }));
}

/** The dialect, unless it is plain GLSL. */
export function dialectOf([{ dialect }]: readonly ShaderFile[]): DialectChoice | undefined {
  return dialect?.name === PLAIN.name ? undefined : dialect;
}

/** Adds the vertex shader that a lone fragment shader's host would, unless it is wanted by itself. */
export function withVertexShader(files: readonly ShaderFile[], settings: CompileSettings): readonly ShaderFile[] {
  const [file] = files;
  const isLone = files.length === 1 && file.stage === 'fragment' && !settings.separable && !settings.exports;
  const vertex = isLone && file.dialect && supplyVertexShader(authored(file, settings), file.dialect);
  if (!vertex) return files;
  // The user's prelude is for the user's shaders.
  return [{ ...vertex, prelude: '', holder: file.holder, dialect: file.dialect }, file];
}

/** Callers add notes. */
function copyOf(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((each) => ({ ...each, notes: [...each.notes] }));
}

export function compileInDialect(
  file: ShaderFile,
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ shader: Shader }> {
  if (file.failure) return { ok: false, diagnostics: copyOf(file.failure) };
  return compileShader(authored(file, settings), file.dialect ?? PLAIN, optionsFor(settings, include));
}

/** Calls `preprocess` or `parse` on what the driver would be given. */
export function readInDialect<T>(
  file: ShaderFile,
  settings: CompileSettings,
  include: IncludeResolver,
  read: (source: string, options: CompileOptions, expansion: Expansion) => Result<T>,
): Result<T> {
  if (file.failure) return { ok: false, diagnostics: copyOf(file.failure) };
  const expansion = expandShader(authored(file, settings), file.dialect ?? PLAIN, optionsFor(settings, include));
  return expansion.ok ? relocateResult(read(expansion.source, expansion.options, expansion), expansion) : expansion;
}

export function explainDialect(choice: DialectChoice): string {
  return `this is read as ${describeDialect(choice)}, because ${choice.reason}; the 'dialect' option can name another, or 'none'`;
}

export function nameOfDialect(files: readonly ShaderFile[]): string | undefined {
  const choice = dialectOf(files);
  return choice && describeDialect(choice);
}

/** A check may assume what it likes, but code that is built on a guess must say so. */
export function warnOfAssumptions(files: readonly ShaderFile[]): Diagnostic[] {
  const choice = dialectOf(files);
  if (!choice?.assumed?.length) return [];
  const message = `'${files[files.length - 1].path}' needs more of ${describeDialect(choice)} than its source says, so this is assumed: ${choice.assumed.join(', ')}`;
  const notes = [
    { message: "to choose, declare the name in the shader, or give the engine's own macros in 'defines'" },
  ];
  return [{ severity: 'warning', code: 'dialect-assumption', message, notes }];
}
