import { preprocess } from '@tepui/glsl-parser';
import type { Flags } from '../flags';
import { glslFilesOf, joinSections, printEach, type Section } from '../jobs/print-each';
import type { Status } from '../report';

export function run(inputs: string[], flags: Flags): Promise<Status> {
  // The stage changes nothing in preprocessing, so a file that is only ever included needs none.
  return printEach(
    inputs,
    { ...flags, stage: flags.stage ?? 'fragment' },
    (job, context): Section[] =>
      glslFilesOf(job).flatMap(({ source, path, stage }) => {
        const result = preprocess(source, { ...job.settings, path, stage, include: context.include });
        return context.passes(result) ? [{ title: path, text: result.code }] : [];
      }),
    joinSections,
  );
}
