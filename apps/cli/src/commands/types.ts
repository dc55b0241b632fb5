import { type Declared, declareImports, declareProgram } from '@tepui/shader-build/declarations';
import { declareLibrary } from '@tepui/shader-build/declare-library';
import { whicheverApi } from '@tepui/shader-build/program/choose-api';
import { linkings } from '@tepui/shader-build/program/link-files';
import type { Flags } from '../flags';
import { printEach } from '../jobs/print-each';
import type { Status } from '../status';

export function run(inputs: string[], flags: Flags): Promise<Status> {
  // An import names a file and no permutation, so a file takes the types of the first program that has it.
  const declared = new Set<string>();
  return printEach(
    inputs,
    { ...flags, findsLibraries: true },
    ({ input, settings }, context): Declared[] => {
      if (input.format !== 'glsl') return [];
      const paths = input.files.map(({ path }) => path).filter((path) => !declared.has(path));
      if (paths.length === 0) return [];
      const [first] = input.files;
      if (first.library) {
        const made = declareLibrary(first, settings, context.include);
        // An include need not compile alone.
        if (first.library === 'named') context.passes(made);
        if (made.ok) declared.add(first.path);
        return made.ok ? [made.library] : [];
      }
      const results = linkings(input.files, settings, context.include);
      const result = whicheverApi(input.files, results, ({ program }) => declareProgram(program.reflection));
      if (!context.passes(result)) return [];
      for (const path of paths) declared.add(path);
      return [{ paths, reflection: result.program.reflection }];
    },
    declareImports,
  );
}
