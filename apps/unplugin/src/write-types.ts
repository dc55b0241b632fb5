import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type DeclaredProgram, declareImports } from '@tepui/shader-build/declarations';
import { findPrograms } from '@tepui/shader-build/files/find-programs';
import { writeTogether } from '@tepui/shader-build/files/write';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import { compileSettingsOf } from '@tepui/shader-build/program/settings';
import { includesFor, withPrelude } from './engine';
import type { Options } from './options';

/** Keeps the `types` file up to date. Errors are not its business: they are reported when a shader is imported. */
export class TypesFile {
  /** By the program's first file. One that stops compiling keeps its last types while it is being edited. */
  private known = new Map<string, DeclaredProgram>();

  constructor(
    private readonly path: string,
    private readonly options: Options,
  ) {}

  update(): void {
    const { path, options } = this;
    const include = includesFor(path, options).resolve;
    const programs = new Map<string, DeclaredProgram>();
    for (const { input } of findPrograms([dirname(path)], { onError: () => undefined })) {
      if (input.format !== 'glsl') continue;
      const paths = input.files.map((file) => file.path);
      const linked = linkFiles(
        input.files.map((file) => withPrelude(file, options)),
        compileSettingsOf(options),
        include,
      );
      const program = linked.ok ? { paths, reflection: linked.program.reflection } : this.known.get(paths[0]);
      if (program) programs.set(paths[0], program);
    }
    this.known = programs;
    const content = declareImports([...programs.values()]);
    // Writing the same text would wake the watchers for nothing.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== content) writeTogether([{ path, content }]);
  }
}
