import type { PlacedDiagnostic } from '../answers';
import { LINT_RULES, type LintRule } from './table';

/** What one program has given, and the files that it includes. */
export interface ProgramFindings<Found extends PlacedDiagnostic = PlacedDiagnostic> {
  readonly diagnostics: readonly Found[];
  readonly included: ReadonlySet<string>;
}

/** All that some programs have given, less the names that one calls unused and another, which includes its file, may use. */
export function mergeFindings<Found extends PlacedDiagnostic>(programs: readonly ProgramFindings<Found>[]): Found[] {
  const rules: readonly LintRule[] = LINT_RULES;
  const aboutUse = rules.flatMap(({ code, isAboutUse }) => (isAboutUse ? code : []));
  const isDisputed = ({ code, place: { path, start } }: Found): boolean =>
    programs.some(
      ({ diagnostics, included }) =>
        included.has(path) &&
        !diagnostics.some((each) => each.code === code && each.place.path === path && each.place.start === start),
    );
  return programs.flatMap(({ diagnostics, included }) =>
    diagnostics.filter((each) => !aboutUse.includes(each.code) || included.has(each.place.path) || !isDisputed(each)),
  );
}
