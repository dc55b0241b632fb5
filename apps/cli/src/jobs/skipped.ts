import { dirname } from 'node:path';
import { pathsOf, type Skipped } from '@tepui/shader-build/files/find-programs';
import { realPathOf } from '@tepui/shader-build/files/links';
import type { Report } from '../report';
import type { Outcome } from './job';
import type { Plan } from './plan';

const EXPLANATIONS: Readonly<Record<Skipped['kind'], [reason: string, help: string]>> = {
  'no-stage': [
    "it has a 'main', but its stage is not known",
    "put the stage in its name, as in 'wave.frag', or add '#pragma shader_stage(fragment)' to it",
  ],
  'linked-directory': ['it is a link to a directory, which has shaders', 'name it as an input to have it searched'],
  'unread-host': ['it cannot be read as a script', 'if it has shaders, they are not checked'],
};

/** Warns of what a search passed over and no job has read after all, and gives how many those are. */
export function reportSkipped(report: Report, { jobs, skipped }: Plan, outcomes: readonly Outcome[]): number {
  if (skipped.length === 0) return 0;
  const read = new Set([
    ...jobs.flatMap(({ input }) => pathsOf(input)),
    ...outcomes.flatMap(({ included }) => included),
  ]);
  const real = [...read].map(realPathOf);
  const used = new Set([...real, ...real.map((path) => dirname(path))]);
  const left = new Map(skipped.filter(({ path }) => !used.has(realPathOf(path))).map((each) => [each.path, each]));
  for (const [path, { kind, reason }] of left) {
    const [usual, help] = EXPLANATIONS[kind];
    report.warn('shader-skipped', `'${path}' is passed over: ${reason ?? usual}`, help);
  }
  return left.size;
}
