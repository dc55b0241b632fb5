import { type Diagnostic, type IncludeResolver, inlineIncludes, minifySource, type Result } from '@tepui/compiler';
import { findSiblings, readShader, type ShaderFile, stageOfFile } from '@tepui/shader-build/files/find-programs';
import { readText } from '@tepui/shader-build/files/read';
import type { Builder } from '@tepui/shader-build/program/builder';
import { compileFile } from '@tepui/shader-build/program/link-files';
import type { CodeTarget, CompileSettings } from '@tepui/shader-build/program/settings';
import { findChunks, isChunk, withChunks } from './chunks';
import { programModule, sourceModule } from './module-code';
import type { Options } from './options';
import type { Request } from './request';

export interface Loader {
  include: IncludeResolver;
  build: Builder;
  /** Told of each shader file that is read, other than through `include`. */
  onRead: (path: string) => void;
}

const ENGINE_HELP =
  "if an engine adds declarations or macros, give them in the 'prelude' or 'defines' option, or import with '?unchecked'";

export function compileSettings({ api, defines, limits }: Options): CompileSettings {
  return { api, defines, limits };
}

export function withPrelude(file: ShaderFile, { prelude }: Options): ShaderFile {
  return { ...file, prelude: typeof prelude === 'function' ? prelude(file.stage, file.source) : prelude };
}

/** Checks the file as written, so that errors are at the author's lines. */
async function checkWhole(
  file: ShaderFile,
  options: Options,
  chunkNames: string[],
  files: IncludeResolver,
): Promise<Diagnostic[]> {
  const chunks = chunkNames.length > 0 ? await findChunks(options, file.path) : {};
  const unknown = chunkNames.find((name) => !Object.hasOwn(chunks, name));
  if (unknown) {
    const message = `'${file.path}' is not checked, because the chunk <${unknown}> is not known`;
    return [
      {
        severity: 'warning',
        code: 'shader-unchecked',
        message,
        notes: [{ message: "give it in the 'chunks' option" }],
      },
    ];
  }
  const { diagnostics } = compileFile(withPrelude(file, options), compileSettings(options), withChunks(files, chunks));
  const mayBeEngines = ({ code }: Diagnostic): boolean => /undeclared|undefined|precision/.test(code);
  diagnostics.find(mayBeEngines)?.notes.push({ message: ENGINE_HELP });
  return diagnostics;
}

async function loadSource({ path, options }: Request, { include }: Loader): Promise<Result<{ code: string }>> {
  const file = readText(path);
  const chunkNames: string[] = [];
  const keep = (name: string, system: boolean): boolean => isChunk(name, system) && chunkNames.push(name) > 0;
  const inlined = inlineIncludes(file.source, { path: file.path, limits: options.limits, include, keep });
  if (!inlined.ok) return inlined;
  const minified = minifySource(inlined.code, { path: file.path, limits: options.limits });
  if (!minified.ok) return minified;

  // With chunks and no prelude, it is a piece of some engine's shader.
  const stage = stageOfFile(file);
  const isWhole = /\bvoid\s+main\(/.test(minified.code) && (chunkNames.length === 0 || options.prelude !== undefined);
  const diagnostics =
    options.check && stage && isWhole ? await checkWhole({ ...file, stage }, options, chunkNames, include) : [];
  if (diagnostics.some(({ severity }) => severity === 'error')) return { ok: false, diagnostics };
  return { ok: true, code: sourceModule(options.minify ? minified.code : inlined.code), diagnostics };
}

async function loadProgram(
  { path, options }: Request,
  target: CodeTarget,
  loader: Loader,
): Promise<Result<{ code: string }>> {
  const files = findSiblings(readShader(path)).map((file) => withPrelude(file, options));
  for (const file of files) loader.onRead(file.path);
  const { optimize, minify, glslVersion, orientation, group, firstBinding } = options;
  const built = await loader.build({
    files,
    settings: compileSettings(options),
    targets: [target],
    emit: { optimize, minify, glslVersion, orientation, group, firstBinding },
    include: withChunks(loader.include, await findChunks(options, path)),
  });
  const emitted = built.ok ? built.emitted[target] : undefined;
  const { diagnostics } = built;
  return emitted ? { ok: true, code: programModule(emitted), diagnostics } : { ok: false, diagnostics };
}

/** The JavaScript module that stands for a shader import. */
export function loadShader(request: Request, loader: Loader): Promise<Result<{ code: string }>> {
  return request.target ? loadProgram(request, request.target, loader) : loadSource(request, loader);
}
