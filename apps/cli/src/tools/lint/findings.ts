import { resolve } from 'node:path';
import {
  type LintLevels,
  lint,
  mergeFindings,
  type PlacedDiagnostic,
  type ProgramFindings,
} from '@tepui/language-service';
import { type ProgramInput, pathsOf } from '@tepui/shader-build/files/find-programs';
import { createIncludes } from '@tepui/shader-build/files/includes';
import { STANDARD_INPUT } from '@tepui/shader-build/files/read';
import type { Job } from '../../jobs/job';
import type { Plan } from '../../jobs/plan';
import { setupOf } from '../setups';
import { lintInPart } from './in-part';
import { ignoredBy, isLint, lintLevelsOf } from './settings';

const PIPED = '-';

export interface Finding extends PlacedDiagnostic {
  showsAbsolutePaths: boolean;
}

/** The service takes a name in angle brackets for text that is not the user's. */
function withInputNamed(input: ProgramInput): ProgramInput {
  if (input.format !== 'glsl') return input;
  return {
    ...input,
    files: input.files.map((file) => (file.path === STANDARD_INPUT ? { ...file, path: PIPED } : file)),
  };
}

export function shownPath({ showsAbsolutePaths }: Finding, path: string): string {
  if (path === PIPED) return STANDARD_INPUT;
  return showsAbsolutePaths && !path.startsWith('<') ? resolve(path) : path;
}

function lintJob(job: Job, lintLevels: LintLevels): ProgramFindings<Finding> {
  const { settings, showsAbsolutePaths } = job;
  const input = withInputNamed(job.input);
  const files = input.format === 'binary' ? [] : input.files;
  const host = { readFile: (path: string) => files.find((file) => file.path === path)?.source, lintLevels };
  const includes = createIncludes(job.includes, pathsOf(input)[0]);
  const diagnostics = setupOf(input, settings, includes.resolve)
    .flatMap((setup) => lintInPart(setup, host) ?? lint(setup, host))
    .flatMap((each) => (isLint(each) ? { ...each, showsAbsolutePaths } : []));
  return { diagnostics, included: includes.found };
}

/** What the rules find in all the programs, each once, by file and position. */
export function findAll({ jobs, config, configPath }: Plan, given: LintLevels): Finding[] {
  const levels = { ...lintLevelsOf(config), ...given };
  const isIgnored = ignoredBy(config, configPath);
  const found = new Map<string, Finding>();
  for (const each of mergeFindings(jobs.map((job) => lintJob(job, levels)))) {
    const key = JSON.stringify([resolve(each.place.path), each.place.start, each.code, each.message]);
    const earlier = found.get(key);
    // A fix that suits one of the shaders that share a file may not suit another.
    const isAgreed = !earlier || JSON.stringify(earlier.fixes) === JSON.stringify(each.fixes);
    if (!isIgnored(each)) found.set(key, isAgreed ? each : { ...each, fixes: [] });
  }
  return [...found.values()].sort(({ place: a }, { place: b }) =>
    a.path === b.path ? a.start - b.start : a.path < b.path ? -1 : 1,
  );
}
