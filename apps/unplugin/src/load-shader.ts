import { mappedFile } from '@tepui/base';
import { type Diagnostic, type IncludeResolver, inlineIncludes, minifySource, type Result } from '@tepui/compiler';
import { stageByDialect } from '@tepui/engines';
import { isChunk } from '@tepui/shader-build/files/chunks';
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
import { programModule, sourceModule } from './module-code';
import type { Options } from './options';
import type { Request } from './request';

export interface Loader {
  include: IncludeResolver;
  build: Builder;
  /** For the files that the imported one leads to. */
  reading: Reading;
}

const ENGINE_HELP =
  "if an engine adds declarations or macros, name it in the 'dialect' option, give them in 'prelude' or 'defines', " +
  "or import with '?unchecked'";

function mayBeEngines({ severity, code }: Diagnostic): boolean {
  return severity === 'error' && /undeclared|undefined|unavailable|unknown-type|precision/.test(code);
}

/** Checks the file as written, so that errors are at the author's lines. */
function check(given: ShaderFile, chunks: readonly string[], options: Options, include: IncludeResolver): Diagnostic[] {
  const settings = compileSettingsOf(options);
  const [file] = withDialect([given], settings, include);
  const dialect = dialectOf([file]);
  // With chunks and nothing to say what comes before them, it is a piece of some engine's shader.
  if (chunks.length > 0 && file.prelude === undefined && !dialect) return [];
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

function loadSource(file: TextFile, { options }: Request, { include }: Loader): Result<{ code: string }> {
  const chunks: string[] = [];
  const keep = (name: string, system: boolean): boolean => isChunk(name, system) && chunks.push(name) > 0;
  const inlined = inlineIncludes(file.source, { path: file.path, limits: options.limits, include, keep });
  if (!inlined.ok) return inlined;
  const minified = minifySource(inlined.code, { path: file.path, limits: options.limits });
  if (!minified.ok) return minified;

  const stage = stageOfFile(file);
  const isChecked = options.check && stage && (hasMain(minified.code) || stageByDialect(minified.code) === stage);
  const diagnostics = isChecked ? check(withPrelude({ ...file, stage }, options), chunks, options, include) : [];
  if (diagnostics.some(({ severity }) => severity === 'error')) return { ok: false, diagnostics };
  return { ok: true, code: sourceModule(options.minify ? minified.code : inlined.code), diagnostics };
}

async function loadProgram(
  file: TextFile,
  { linked, exports, options }: Request,
  target: CodeTarget,
  { include, build, reading }: Loader,
): Promise<Result<{ code: string }>> {
  const given: GivenStage = exports ? { fallbackStage: 'fragment' } : {};
  const own = asShader(file, given);
  const others = linked.map((path) => asShader(readSource(path, reading, file.path), given));
  const files = linked.length > 0 || exports ? inPipelineOrder([own, ...others]) : findSiblings(own, reading);
  const built = await build({
    files: files.map((each) => withPrelude(each, options)),
    settings: compileSettingsOf({ ...options, exports }),
    targets: [target],
    emit: emitSettingsOf(options),
    include,
  });
  const emitted = built.ok ? built.emitted[target] : undefined;
  const misspelt =
    built.ok && options.constants ? warnOfMisspeltConstants(Object.keys(options.constants), built.program) : [];
  const diagnostics = [...built.diagnostics, ...misspelt];
  return emitted ? { ok: true, code: programModule(emitted), diagnostics } : { ok: false, diagnostics };
}

/** The JavaScript module that stands for a shader import. */
export async function loadShader(file: TextFile, request: Request, loader: Loader): Promise<Result<{ code: string }>> {
  return request.target ? loadProgram(file, request, request.target, loader) : loadSource(file, request, loader);
}
