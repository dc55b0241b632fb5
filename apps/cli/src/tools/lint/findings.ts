import { resolve } from 'node:path';
import { type LintLevels, lint, type PlacedDiagnostic } from '@tepui/language-service';
import { pathsOf } from '@tepui/shader-build/files/find-programs';
import { createIncludes } from '@tepui/shader-build/files/includes';
import type { Job } from '../../jobs/job';
import type { Plan } from '../../jobs/plan';
import { setupOf } from '../lsp/project/setups';
import { lintInPart } from './in-part';
import { ignoredBy, isLint, lintLevelsOf } from './settings';

function lintJob({ input, settings, includes }: Job, lintLevels: LintLevels): PlacedDiagnostic[] {
  if (input.format === 'binary') return [];
  const readFile = (path: string): string | undefined => input.files.find((file) => file.path === path)?.source;
  const include = createIncludes(includes, pathsOf(input)[0]).resolve;
  const host = { readFile, lintLevels };
  return setupOf(input, settings, include).flatMap((setup) => lintInPart(setup, host) ?? lint(setup, host));
}

export interface Finding extends PlacedDiagnostic {
  showsAbsolutePaths: boolean;
}

/** What the rules find in all the programs, each once, by file and position. */
export function findAll({ jobs, config, configPath }: Plan, given: LintLevels): Finding[] {
  const levels = { ...lintLevelsOf(config), ...given };
  const isIgnored = ignoredBy(config, configPath);
  const found = new Map<string, Finding>();
  for (const job of jobs) {
    for (const each of lintJob(job, levels).filter((one) => isLint(one) && !isIgnored(one))) {
      const key = JSON.stringify([resolve(each.place.path), each.place.start, each.code, each.message]);
      const earlier = found.get(key);
      // A fix that suits one of the shaders that share a file may not suit another.
      const isAgreed = !earlier || JSON.stringify(earlier.fixes) === JSON.stringify(each.fixes);
      found.set(key, { ...each, fixes: isAgreed ? each.fixes : [], showsAbsolutePaths: job.showsAbsolutePaths });
    }
  }
  return [...found.values()].sort(({ place: a }, { place: b }) =>
    a.path === b.path ? a.start - b.start : a.path < b.path ? -1 : 1,
  );
}
