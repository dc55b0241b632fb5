import { extname, resolve } from 'node:path';
import { isError, mappedFile, relocateDiagnostic } from '@tepui/base';
import { type Diagnostic, type IncludeResolver, minifySource, type Result } from '@tepui/compiler';
import { stageByDialect } from '@tepui/engines';
import { InputError } from '@tepui/shader-build/files/input-error';
import { type Reading, readSource, type TextFile } from '@tepui/shader-build/files/read';
import {
  asShader,
  type GivenStage,
  hasMain,
  inPipelineOrder,
  type ShaderFile,
  stageOfFile,
} from '@tepui/shader-build/files/shader-file';
import { findSiblings } from '@tepui/shader-build/files/siblings';
import { checkHosted } from '@tepui/shader-build/hosts/check/check-hosted';
import type { Builder } from '@tepui/shader-build/program/builder';
import { warnOfMisspeltConstants } from '@tepui/shader-build/program/constants';
import { dialectOf, withDialect } from '@tepui/shader-build/program/dialect';
import { compileFile } from '@tepui/shader-build/program/link-files';
import { type CodeTarget, compileSettingsOf, emitSettingsOf } from '@tepui/shader-build/program/settings';
import { withPrelude } from './engine';
import { flattenGlsl, flattenWgsl, hasLastStep, importedText } from './flatten';
import { buildJs } from './load-js';
import { programModule, sourceModule } from './module-code';
import type { Options } from './options';
import type { Request } from './request';

export interface Loader {
  include: IncludeResolver;
  build: Builder;
  /** For the files that the imported one leads to. */
  reading: Reading;
  /** What a `?target=js` module imports. */
  runtime: string;
}

const ENGINE_HELP =
  "if an engine adds declarations or macros, name it in the 'dialect' option, give them in 'prelude' or 'defines', " +
  "or import with '?unchecked'";

function mayBeEngines({ severity, code }: Diagnostic): boolean {
  return severity === 'error' && /undeclared|undefined|unavailable|unknown-type|precision/.test(code);
}

function isWgsl({ path }: TextFile): boolean {
  return extname(path).toLowerCase() === '.wgsl';
}

/** Checks the text that the import gives, with errors at the author's lines. */
function check(given: ShaderFile, hasChunks: boolean, options: Options, include: IncludeResolver): Diagnostic[] {
  const settings = compileSettingsOf(options);
  const [file] = withDialect([given], settings, include);
  const dialect = dialectOf([file]);
  // With chunks and nothing to say what comes before them, it is a piece of some engine's shader.
  if (hasChunks && file.prelude === undefined && !dialect) return [];
  const { ok, diagnostics } = compileFile(file, settings, include);
  const missing = diagnostics.find(({ code }) => code === 'include-not-found');
  // The files were all found when they were inlined, so this is a chunk, which the engine may yet be given.
  if (missing) {
    const message = 'this shader is not checked, because a chunk is not known';
    const notes = [{ message: "give it in the 'chunks' option, or import with '?unchecked'" }];
    return [{ severity: 'warning', code: 'shader-unchecked', message, location: missing.location, notes }];
  }
  if (!ok && dialect && !options.dialect && file.prelude === undefined) {
    // The program that imports it gives a material its macros, and wraps a Shadertoy shader in text of its own.
    const unseen = dialect.name === 'shadertoy' && diagnostics.some(mayBeEngines) ? 'anything' : 'macros';
    const { stage, path, source, mapped = mappedFile(path, source) } = file;
    const shader = { stage, path, text: mapped, entry: path, unseen, laterMacros: [] } as const;
    return checkHosted({ variants: [[shader]], certainty: 0 }, { settings, include, link: false }).diagnostics;
  }
  if (!dialect) diagnostics.find(mayBeEngines)?.notes.push({ message: ENGINE_HELP });
  return diagnostics;
}

function loadGlsl(file: TextFile, options: Options, include: IncludeResolver): Result<{ code: string }> {
  const flat = flattenGlsl(file, options, include);
  if (!flat.ok) return flat;
  const { mapped, hasChunks } = flat;
  const minified = minifySource(mapped.text, { path: file.path, limits: options.limits });
  if (!minified.ok)
    return { ok: false, diagnostics: minified.diagnostics.map((each) => relocateDiagnostic(each, () => mapped)) };

  const stage = stageOfFile(file);
  const isChecked = options.check && stage && (hasMain(minified.code) || stageByDialect(minified.code) === stage);
  const diagnostics = isChecked
    ? check({ ...withPrelude({ ...file, stage }, options), source: mapped.text, mapped }, hasChunks, options, include)
    : [];
  if (diagnostics.some(isError)) return { ok: false, diagnostics };
  return { ok: true, code: options.minify ? minified.code : mapped.text, diagnostics };
}

async function afterLastStep(code: string, { path }: TextFile, { compress, onComplete }: Options): Promise<string> {
  const text = typeof compress === 'function' ? await compress(code) : code;
  return (await onComplete?.(text, resolve(path))) ?? text;
}

async function loadSource(
  file: TextFile,
  { options }: Request,
  { include }: Loader,
): Promise<Result<{ code: string }>> {
  const load = isWgsl(file) ? flattenWgsl : loadGlsl;
  const loaded = load(file, options, include);
  // The last step may mend what the check refuses, as by filling in a placeholder.
  const given = loaded.ok || !hasLastStep(options) ? loaded : load(file, { ...options, check: false }, include);
  if (!given.ok) return loaded;
  const source = await afterLastStep(given.code, file, options);
  if (!loaded.ok && !load({ ...file, source }, options, include).ok) return loaded;
  return { ok: true, code: sourceModule(source), diagnostics: given.diagnostics };
}

/**
 * The compiler reads includes itself, and so needs only those of the branches that it takes. What only the plugin
 * allows, such as a duplicate or a `#version` in an include, is built from the text of a plain import.
 */
async function buildFiles<Built>(
  files: readonly ShaderFile[],
  options: Options,
  include: IncludeResolver,
  build: (files: readonly ShaderFile[]) => Promise<Result<Built>> | Result<Built>,
): Promise<Result<Built>> {
  const asWritten = options.importKeywords || options.removeDuplicatedImports ? undefined : await build(files);
  if (asWritten?.ok) return asWritten;
  const flattened: ShaderFile[] = [];
  for (const file of files) {
    const flat = flattenGlsl(file, options, include);
    if (!flat.ok) return asWritten ?? flat;
    flattened.push({ ...file, source: flat.mapped.text, mapped: flat.mapped });
  }
  const isSame = flattened.every(({ source }, index) => source === files[index].source);
  return (isSame && asWritten) || build(flattened);
}

function filesOf(file: TextFile, { linked, exports, options }: Request, reading: Reading): ShaderFile[] {
  const given: GivenStage = exports ? { fallbackStage: 'fragment' } : {};
  const own = asShader(file, given);
  const others = linked.map((path) => asShader(readSource(path, reading, file.path), given));
  const files = linked.length > 0 || exports ? inPipelineOrder([own, ...others]) : findSiblings(own, reading);
  return files.map((each) => withPrelude(each, options));
}

/** A file with no entry point, of its own or from an include, is a library. */
function loadJs(
  file: TextFile,
  request: Request,
  { include, reading, runtime }: Loader,
): Promise<Result<{ code: string }>> {
  const { options, cpu } = request;
  const text = importedText(file, options, include)?.text ?? file.source;
  const exports = request.exports ?? (hasMain(text) || stageByDialect(text) ? undefined : true);
  const settings = compileSettingsOf({ ...options, exports });
  return buildFiles(filesOf(file, { ...request, exports }, reading), options, include, (files) =>
    buildJs(files, settings, include, { ...cpu, constants: options.constants, runtime }),
  );
}

async function loadProgram(
  file: TextFile,
  imported: Request,
  target: CodeTarget,
  { include, build, reading }: Loader,
): Promise<Result<{ code: string }>> {
  const { exports, options } = imported;
  const request = {
    settings: compileSettingsOf({ ...options, exports }),
    targets: [target],
    emit: emitSettingsOf(options),
    include,
  };
  const built = await buildFiles(filesOf(file, imported, reading), options, include, (each) =>
    build({ ...request, files: each }),
  );
  const emitted = built.ok ? built.emitted[target] : undefined;
  const misspelt =
    built.ok && options.constants ? warnOfMisspeltConstants(Object.keys(options.constants), built.program) : [];
  const diagnostics = [...built.diagnostics, ...misspelt];
  return emitted ? { ok: true, code: programModule(emitted), diagnostics } : { ok: false, diagnostics };
}

/** The JavaScript module that stands for a shader import. */
export async function loadShader(file: TextFile, request: Request, loader: Loader): Promise<Result<{ code: string }>> {
  if (request.target && isWgsl(file)) throw new InputError(`'${file.path}' is WGSL, and only GLSL can have a 'target'`);
  if (request.target === 'js') return loadJs(file, request, loader);
  return request.target ? loadProgram(file, request, request.target, loader) : loadSource(file, request, loader);
}
