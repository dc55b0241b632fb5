import { preprocess } from '@tepui/glsl-parser';
import { readings, whicheverApi } from '@tepui/shader-build/program/choose-api';
import { readInDialect } from '@tepui/shader-build/program/dialect';
import type { Flags } from '../flags';
import { glslFilesOf, joinSections, printEach, type Section } from '../jobs/print-each';
import type { Status } from '../status';

export function run(inputs: string[], flags: Flags): Promise<Status> {
  return printEach(
    inputs,
    // A file that is only ever included has no stage, and can be preprocessed all the same.
    { ...flags, separable: true, fallbackStage: 'fragment', fallbackDialect: 'none' },
    (job, context): Section[] =>
      glslFilesOf(job).flatMap((file) => {
        const results = readings([file], job.settings, (each) =>
          readInDialect(file, each, context.include, preprocess),
        );
        const result = whicheverApi([file], results, ({ code }) => code);
        return context.passes(result) ? [{ title: file.path, text: result.code }] : [];
      }),
    joinSections,
  );
}
