import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type DeclaredProgram, declareImports, isGenerated } from '@tepui/shader-build/declarations';
import type { AccessRules } from '@tepui/shader-build/files/access';
import { findPrograms } from '@tepui/shader-build/files/find-programs';
import { InputError } from '@tepui/shader-build/files/input-error';
import { readText } from '@tepui/shader-build/files/read';
import { isSourceName } from '@tepui/shader-build/files/stage';
import { isUnchanged, writeTogether } from '@tepui/shader-build/files/write';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import { compileSettingsOf } from '@tepui/shader-build/program/settings';
import { includesFor, withPrelude } from './engine';
import { readingFor } from './importer';
import type { Options } from './options';

/** Keeps the `types` file up to date. Errors are not its business: they are reported when a shader is imported. */
export class TypesFile {
  /** By the program's first file. One that stops compiling keeps its last types while it is being edited. */
  private known = new Map<string, DeclaredProgram>();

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
    const programs = new Map<string, DeclaredProgram>();
    for (const { input } of findPrograms([dirname(path)], { reading, onError: () => undefined })) {
      if (input.format !== 'glsl') continue;
      const paths = input.files.map((file) => file.path);
      const linked = linkFiles(
        input.files.map((file) => withPrelude(file, options)),
        compileSettingsOf(options),
        includesFor(paths[0], options, reading).resolve,
      );
      const program = linked.ok ? { paths, reflection: linked.program.reflection } : this.known.get(paths[0]);
      if (program) programs.set(paths[0], program);
    }
    this.known = programs;
    const file = { path, content: declareImports([...programs.values()]) };
    if (!isUnchanged(file)) writeTogether([file]);
  }
}
