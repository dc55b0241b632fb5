/** Finds and links the one program that is drawn. */
import { InputError as ArgumentError } from '@tepui/base';
import type { Diagnostic, Program } from '@tepui/compiler';
import type { CpuOptions, ShaderError } from '@tepui/cpu-backend';
import { pathsOf } from '@tepui/shader-build/files/find-programs';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import { withOwnConstants } from '@tepui/shader-build/program/constants';
import { warnOfAssumptions } from '@tepui/shader-build/program/dialect';
import type { Flags } from '../../flags';
import { type Job, type Outcome, runJob } from '../../jobs/job';
import { inputsOf, planJobs } from '../../jobs/plan';
import { programOf } from '../../jobs/program-of';
import { reportOutcome } from '../../jobs/run-jobs';
import type { Report } from '../../report';
import { Status } from '../../status';

interface Linked {
  program: Program;
  /** With their dialect. A binary has none. */
  files: ShaderFile[];
}

export interface Subject extends Linked {
  job: Job;
  options: CpuOptions;
  dialect: string | undefined;
  /** The files that were read. */
  read: string[];
}

export async function linkJob(job: Job): Promise<{ outcome: Outcome; linked?: Linked }> {
  let linked: Linked | undefined;
  const outcome = await runJob(job, async (settled, context): Promise<void> => {
    const files = settled.input.format === 'glsl' ? settled.input.files : [];
    const result = await programOf(settled, context.include);
    if (!context.passes(result)) return;
    const { program } = result;
    if (program.kind !== 'linked' || job.settings.exports || program.stages.at(-1)?.stage !== 'fragment')
      throw new InputError(
        `'${pathsOf(job.input).join("' and '")}' cannot be drawn: that needs a GLSL fragment shader`,
      );
    if (context.passes({ ok: true, diagnostics: files.length > 0 ? warnOfAssumptions(files) : [] }))
      linked = { program, files };
  });
  return { outcome, linked };
}

/** Undefined if there were errors, which have been reported. */
export async function loadSubject(inputs: string[], flags: Flags, report: Report): Promise<Subject | undefined> {
  const plan = await planJobs(inputs, { ...flags, link: inputs.length > 1, fallbackStage: 'fragment' }, report);
  if (report.status !== Status.Fine) return undefined;
  const [job, ...others] = plan.jobs;
  if (others.length > 0)
    throw new InputError(`'${inputs[0]}' has ${plan.jobs.length} programs; name the files of the one to draw`);
  const { outcome, linked } = await linkJob(job);
  reportOutcome(report, job, outcome);
  if (!linked) return undefined;
  // The config's constants serve many programs, but those on the command line are for this one.
  const constants = {
    ...withOwnConstants(job.emit, linked.program).constants,
    ...Object.fromEntries(flags.constant ?? []),
  };
  const options = { constants, precision: flags.precision, stepLimit: flags.stepLimit };
  return { ...linked, job, options, dialect: outcome.dialect, read: [...inputsOf(plan), ...outcome.included] };
}

/** What the back end says of a wrong uniform is the user's to mend. */
export function asInputErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof ArgumentError ? new InputError(error.message) : error;
  }
}

export function stepLimitError({ location }: ShaderError): Diagnostic {
  const notes = [{ message: "if it does end, raise '--step-limit'" }];
  return {
    severity: 'error',
    code: 'step-limit',
    message: 'this was still running at the step limit',
    location,
    notes,
  };
}
