import type { Diagnostic, IncludeResolver } from '@tepui/compiler';
import type { FoundProgram } from '@tepui/shader-build/files/find-programs';
import { createIncludes, type IncludeSettings } from '@tepui/shader-build/files/includes';
import { InputError } from '@tepui/shader-build/files/input-error';
import { placePrelude } from '@tepui/shader-build/program/place-prelude';
import type { CompileSettings, EmitSettings } from '@tepui/shader-build/program/settings';
import type { Target } from '../flags';

/** One program under one set of defines. Like the task and the outcome, it is plain data that can cross threads. */
export interface Job extends FoundProgram {
  settings: CompileSettings;
  includes: IncludeSettings;
  isPermutation: boolean;
  warningsAreErrors: boolean;
}

export interface CheckTask {
  kind: 'check';
  link: boolean;
}

export interface BuildTask {
  kind: 'build';
  targets: Target[];
  emit: EmitSettings;
  types: boolean;
  destination: { directory: string } | { file: string };
  /** Undefined turns the cache off. */
  cacheDir: string | undefined;
  /** Leaves a file alone if it would not change, so that whoever watches the outputs is not woken for nothing. */
  keepsUnchanged: boolean;
  /** The sources of all the jobs, which no output may replace. */
  sources: string[];
}

/** What to do with each job. */
export type Task = CheckTask | BuildTask;

export interface Outcome {
  ok: boolean;
  diagnostics: Diagnostic[];
  inputError?: string;
  included: string[];
  /** Where an include was looked for and was not. */
  missed: string[];
  written: string[];
}

export interface JobContext {
  include: IncludeResolver;
  /** Keeps a step's diagnostics, and tells whether the job may go on. */
  passes<R extends { ok: boolean; diagnostics: Diagnostic[] }>(result: R): result is R & { ok: true };
  /** The files included so far. */
  included: ReadonlySet<string>;
  written: string[];
}

export type Work = (job: Job, context: JobContext) => Promise<void> | void;

export async function runJob(job: Job, work: Work): Promise<Outcome> {
  const includes = createIncludes(job.includes);
  const outcome: Outcome = { ok: true, diagnostics: [], included: [], missed: [], written: [] };
  const context: JobContext = {
    include: includes.resolve,
    included: includes.found,
    written: outcome.written,
    passes<R extends { ok: boolean; diagnostics: Diagnostic[] }>(result: R): result is R & { ok: true } {
      for (const diagnostic of placePrelude(result.diagnostics, job.includes.preludePath)) {
        // Trouble with the cache says nothing about the shader.
        if (job.warningsAreErrors && diagnostic.code !== 'cache-unavailable') diagnostic.severity = 'error';
        if (diagnostic.severity === 'error') outcome.ok = false;
        outcome.diagnostics.push(diagnostic);
      }
      outcome.ok &&= result.ok;
      return outcome.ok;
    },
  };
  try {
    await work(job, context);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    outcome.ok = false;
    outcome.inputError = error.message;
  }
  return { ...outcome, included: [...includes.found], missed: [...includes.missed] };
}
