import type { Job, Output, Values } from '../job/job';
import type { Case, Run } from './cases';

const TOLERANCE = 0.02;

function valuesOf(typed: Run['uniforms'] = {}): Values {
  return Object.fromEntries(Object.entries(typed).map(([name, { values }]) => [name, values]));
}

/** Draws a case that has `runs`, and says which of them has the wrong colour. */
export async function checkColors(
  { runs = [], position }: Case,
  draw: (jobs: Job[]) => Promise<Output[]>,
): Promise<string | undefined> {
  const outputs = await draw(
    runs.map((run) => ({ quad: position, uniforms: valuesOf(run.uniforms), attributes: valuesOf(run.attributes) })),
  );
  for (const [i, { expect }] of runs.entries()) {
    const [color] = outputs[i].targets;
    if (expect.every((channel, k) => channel === null || Math.abs(channel - color[k]) <= TOLERANCE)) continue;
    return `run ${i + 1} of ${runs.length} drew (${color.map((channel) => Number(channel.toFixed(2))).join(', ')}), not (${expect.join(', ')})`;
  }
  return undefined;
}
