import { pathsOf } from '@tepui/shader-build/files/find-programs';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import type { Flags } from '../flags';
import { STANDARD_OUTPUT, writeOutput } from '../output';
import { Status } from '../status';
import { refuseToOverwrite } from './collisions';
import { type Job, type JobContext, type Outcome, runJob } from './job';
import { inputsOf, planJobs } from './plan';
import { runOnce } from './repeat';
import { reportOutcome } from './run-jobs';
import { reportSkipped } from './skipped';

/**
 * Runs a command that makes something of each job, and prints all of it as one text. A file is written only if every
 * job succeeded, so that the last good one stays.
 */
export function printEach<Item>(
  inputs: string[],
  flags: Flags,
  make: (job: Job, context: JobContext) => Promise<Item[]> | Item[],
  print: (items: Item[]) => string,
): Promise<Status> {
  const output = flags.output ?? STANDARD_OUTPUT;
  return runOnce({ ...flags, output }, async (report) => {
    const plan = await planJobs(inputs, flags, report);
    refuseToOverwrite([output], inputsOf(plan));
    const outcomes: Outcome[] = [];
    const made: Item[][] = [];
    for (const job of plan.jobs) {
      const outcome = await runJob(job, async (settled, context): Promise<void> => {
        made.push(await make(settled, context));
        refuseToOverwrite([output], context.included);
      });
      reportOutcome(report, job, outcome);
      outcomes.push(outcome);
    }
    reportSkipped(report, plan, outcomes);
    const items = made.flat();
    if (report.status === Status.Fine || (output === STANDARD_OUTPUT && items.length > 0))
      writeOutput(output, print(items));
    return undefined;
  });
}

export interface Section {
  title: string;
  text: string;
}

/** Several texts each get a heading, which is a comment in GLSL and in the intermediate forms. */
export function joinSections(sections: readonly Section[]): string {
  const texts = sections.map(({ title, text }) => {
    const heading = sections.length > 1 ? `// ${JSON.stringify(title).slice(1, -1)}\n` : '';
    return `${heading}${text.trimEnd()}\n`;
  });
  return texts.join('\n');
}

export function glslFilesOf({ input }: Job): ShaderFile[] {
  if (input.format !== 'glsl') throw new InputError(`this needs GLSL source, which '${pathsOf(input)[0]}' is not`);
  return input.files;
}
