import { type DeclaredProgram, declareImports } from '@tepui/shader-build/declarations';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import type { Flags } from '../flags';
import { printEach } from '../jobs/print-each';
import type { Status } from '../report';

export function run(inputs: string[], flags: Flags): Promise<Status> {
  // An import names a file and no permutation, so a file takes the types of the first program that has it.
  const declared = new Set<string>();
  return printEach(
    inputs,
    flags,
    ({ input, settings }, context): DeclaredProgram[] => {
      if (input.format !== 'glsl') return [];
      const paths = input.files.map(({ path }) => path).filter((path) => !declared.has(path));
      if (paths.length === 0) return [];
      const result = linkFiles(input.files, settings, context.include);
      if (!context.passes(result)) return [];
      for (const path of paths) declared.add(path);
      return [{ paths, reflection: result.program.reflection }];
    },
    declareImports,
  );
}
