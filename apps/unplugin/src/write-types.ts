import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { IncludeResolver } from '@tepui/compiler';
import { type Declared, declareImports, isGenerated } from '@tepui/shader-build/declarations';
import { declareLibrary } from '@tepui/shader-build/declare-library';
import type { AccessRules } from '@tepui/shader-build/files/access';
import { findPrograms } from '@tepui/shader-build/files/find-programs';
import { InputError } from '@tepui/shader-build/files/input-error';
import { readText } from '@tepui/shader-build/files/read';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import { isSourceName } from '@tepui/shader-build/files/stage';
import { isUnchanged, writeTogether } from '@tepui/shader-build/files/write';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import { type CompileSettings, compileSettingsOf } from '@tepui/shader-build/program/settings';
import { includesFor, withPrelude } from './engine';
import { readingFor } from './importer';
import type { Options } from './options';

function declare(
  files: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): Declared | undefined {
  if (files[0].library) {
    const declared = declareLibrary(files[0], settings, include);
    return declared.ok ? declared.library : undefined;
  }
  const linked = linkFiles(files, settings, include);
  return linked.ok ? { paths: files.map(({ path }) => path), reflection: linked.program.reflection } : undefined;
}

/** Keeps the `types` file up to date. Errors are not its business: they are reported when a shader is imported. */
export class TypesFile {
  /** By the program's first file. One that stops compiling keeps its last types while it is being edited. */
  private known = new Map<string, Declared>();

  constructor(
    private readonly path: string,
    private readonly options: Options,
  ) {}

  updateFor(changed: string, hostRefusal: AccessRules['hostRefusal']): void {
    if (isSourceName(changed)) this.update(hostRefusal);
  }

  update(hostRefusal: AccessRules['hostRefusal']): void {
    const { path, options } = this;
    if (existsSync(path) && !isGenerated(readText(path).source))
      throw new InputError(`'${path}' was not written by Tepui, and would be overwritten; give 'types' another file`);
    const reading = readingFor(options, hostRefusal);
    const programs = new Map<string, Declared>();
    for (const { input } of findPrograms([dirname(path)], {
      reading,
      findsLibraries: true,
      onError: () => undefined,
    })) {
      if (input.format !== 'glsl') continue;
      const files = input.files.map((file) => withPrelude(file, options));
      const first = files[0].path;
      const include = includesFor(first, options, reading).resolve;
      const declared = declare(files, compileSettingsOf(options), include) ?? this.known.get(first);
      if (declared) programs.set(first, declared);
    }
    this.known = programs;
    const file = { path, content: declareImports([...programs.values()]) };
    if (!isUnchanged(file)) writeTogether([file]);
  }
}
