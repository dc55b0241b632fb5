import { resolve } from 'node:path';
import type { Diagnostic, IncludeResolver } from '@tepui/compiler';
import { type FoundProgram, pathsOf } from '@tepui/shader-build/files/find-programs';
import { emptyFootprint, type Footprint, noteOutput } from '@tepui/shader-build/files/footprint';
import { createIncludes, type IncludeSettings, PRELUDE_PATH } from '@tepui/shader-build/files/includes';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { HostedResult, Shortfall } from '@tepui/shader-build/hosts/check/check-hosted';
import { nameOfDialect, withDialect } from '@tepui/shader-build/program/dialect';
import type { CompileSettings, EmitSettings } from '@tepui/shader-build/program/settings';
import type { Target } from '../flags';
import { isAboutTheRun } from '../report';
import { renamePaths } from './rename-paths';

/** One program under one set of defines. Like the task and the outcome, it is plain data that can cross threads. */
export interface Job extends FoundProgram {
  settings: CompileSettings;
  emit: EmitSettings;
  includes: IncludeSettings;
  isPermutation: boolean;
  isWatched: boolean;
  warningsAreErrors: boolean;
  /** An editor that names a file by its absolute path looks for that in the diagnostics. */
  showsAbsolutePaths: boolean;
}

export interface CheckTask {
  kind: 'check';
  link: boolean;
}

export interface BuildTask {
  kind: 'build';
  targets: Target[];
  types: boolean;
  destination: { directory: string } | { file: string };
  /** Undefined turns the cache off. */
  cacheDir: string | undefined;
  /** Leaves a file alone if it would not change, so that whoever watches the outputs is not woken for nothing. */
  keepsUnchanged: boolean;
  /** The specialisation constants that each program must have. */
  requiredConstants: string[];
}

/** What to do with each job. */
export type Task = CheckTask | BuildTask;

export interface Outcome {
  ok: boolean;
  diagnostics: Diagnostic[];
  included: string[];
  /** Only if the job is watched. */
  footprint: Footprint | undefined;
  written: string[];
  /** The names and ids of the program's specialisation constants, if any were given values. */
  constants: string[];
  /** As in "three.js r165". Plain GLSL has none. */
  dialect?: string;
  shortfall: Shortfall;
}

export interface JobContext {
  include: IncludeResolver;
  /** Keeps a step's diagnostics, and tells whether the job may go on. */
  passes<R extends { ok: boolean; diagnostics: Diagnostic[] }>(result: R): result is R & { ok: true };
  noteHosted(result: HostedResult): void;
  /** The files included so far. */
  included: ReadonlySet<string>;
  written: string[];
  constants: string[];
}

export type Work = (job: Job, context: JobContext) => Promise<void> | void;

function shownPath({ includes, showsAbsolutePaths }: Job, path: string): string {
  const real = path === PRELUDE_PATH ? (includes.preludePath ?? path) : path;
  return showsAbsolutePaths && !real.startsWith('<') ? resolve(real) : real;
}

export async function runJob(job: Job, work: Work): Promise<Outcome> {
  const footprint = job.isWatched ? emptyFootprint() : undefined;
  const includes = createIncludes({ footprint, ...job.includes }, pathsOf(job.input)[0]);
  const outcome: Outcome = {
    ok: true,
    diagnostics: [],
    included: [],
    footprint,
    written: [],
    constants: [],
    shortfall: { partly: 0, unchecked: 0 },
  };
  const context: JobContext = {
    include: includes.resolve,
    included: includes.found,
    written: outcome.written,
    constants: outcome.constants,
    noteHosted({ dialect, partly, unchecked }): void {
      outcome.dialect = dialect;
      outcome.shortfall = { partly, unchecked };
    },
    passes<R extends { ok: boolean; diagnostics: Diagnostic[] }>(result: R): result is R & { ok: true } {
      for (const diagnostic of renamePaths(result.diagnostics, (path) => shownPath(job, path))) {
        if (job.warningsAreErrors && !isAboutTheRun(diagnostic.code)) diagnostic.severity = 'error';
        if (diagnostic.severity === 'error') outcome.ok = false;
        outcome.diagnostics.push(diagnostic);
      }
      outcome.ok &&= result.ok;
      return outcome.ok;
    },
  };
  try {
    const { input, settings } = job;
    const files = input.format === 'glsl' ? withDialect(input.files, settings, includes.resolve) : undefined;
    outcome.dialect = files && nameOfDialect(files);
    await work(files ? { ...job, input: { ...input, format: 'glsl', files } } : job, context);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    outcome.ok = false;
    outcome.diagnostics.push(error.toDiagnostic());
  }
  for (const path of outcome.written) noteOutput(footprint, path);
  return { ...outcome, included: [...includes.found] };
}
