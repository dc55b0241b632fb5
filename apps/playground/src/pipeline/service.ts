/** What the editors ask of the language service. */
import {
  type Completions,
  createLanguageService,
  formatSource,
  type Hover,
  LINT_RULES,
  type PlacedDiagnostic,
} from '@tepui/language-service';
import { EDITED_STAGES, type EditedStage, type Sources } from '../sources';
import type { Reading } from './read-program';

/** The text as it is now, and how the last build read it. */
export interface Subject {
  readonly sources: Sources;
  readonly reading: Reading;
}

let current: Reading | undefined;

const stagesIn = (reading?: Reading): EditedStage[] => (reading?.usesVertex ? [...EDITED_STAGES] : ['fragment']);

const service = createLanguageService({
  programsOf: () => [
    {
      shaders: stagesIn(current).map((stage) => ({ stage, path: stage })),
      dialect: current?.dialect,
      options: { api: current?.api },
    },
  ],
});

function open({ sources, reading }: Subject): void {
  if (JSON.stringify(reading) !== JSON.stringify(current)) service.refresh();
  current = reading;
  for (const stage of EDITED_STAGES) service.setDocument(stage, sources[stage]);
}

export function lints(subject: Subject): PlacedDiagnostic[] {
  open(subject);
  const found = stagesIn(subject.reading).flatMap((stage) => service.diagnostics(stage));
  return found.filter(({ code }) => LINT_RULES.some((rule) => rule.code === code));
}

export function completions(subject: Subject, stage: EditedStage, offset: number): Completions {
  open(subject);
  return service.completions(stage, offset);
}

export function hover(subject: Subject, stage: EditedStage, offset: number): Hover | undefined {
  open(subject);
  return service.hover(stage, offset);
}

export function format(source: string): string | undefined {
  const result = formatSource(source, { indentSize: 2 });
  return result.ok ? result.code : undefined;
}
