import type { FaultKind } from './place';

export interface Outcome {
  readonly kind: FaultKind;
  readonly isCaught: boolean;
  /** How many places of its program it stands for. */
  readonly weight: number;
}

function percent(outcomes: readonly Outcome[], weightOf: (outcome: Outcome) => number = () => 1): number {
  const total = (some: readonly Outcome[]): number => some.reduce((sum, outcome) => sum + weightOf(outcome), 0);
  return (100 * total(outcomes.filter(({ isCaught }) => isCaught))) / total(outcomes);
}

function share(outcomes: readonly Outcome[]): string {
  return `${outcomes.filter(({ isCaught }) => isCaught).length} of ${outcomes.length} caught (${percent(outcomes).toFixed(1)}%)`;
}

export function summarize(outcomes: readonly Outcome[], minimum: number): { lines: string[]; succeeded: boolean } {
  const kinds = [...new Set(outcomes.map(({ kind }) => kind))].sort();
  const lines = [
    ...kinds.map((kind) => `${kind}: ${share(outcomes.filter((outcome) => outcome.kind === kind))}`),
    `with each program weighed by its size: ${percent(outcomes, ({ weight }) => weight).toFixed(1)}%`,
    share(outcomes),
  ];
  return { lines, succeeded: percent(outcomes) >= minimum };
}
