import type { GlSource } from '../drivers/gl/context';
import type { Job, Output } from '../job/job';
import { comparePictures } from '../pictures/compare';
import { drawReferences } from '../pictures/reference';
import { type Emitted, type RouteOptions, runEmitted } from '../routes';
import { compareStages } from '../stages/compare';
import { runStageReferences } from '../stages/reference';
import { cached } from './reference-cache';
import type { Verdict } from './verdict';

/** Holds what `draw` gives to the pictures of a WebGL program's source. */
export async function compareDrawing(
  { id, api, shaders, extensions }: GlSource & { readonly id: string },
  draw: (jobs: Job[]) => Promise<Output[]>,
  outDir: string,
  mesa?: boolean,
): Promise<Verdict> {
  const source = { api, shaders, extensions };
  const references = await cached(['pictures', source, mesa], () => drawReferences(source, mesa));
  return comparePictures({ id, ...source }, references, draw, outDir, mesa);
}

/** Holds the output of a WebGL program to its source: first each stage alone, and then the picture of both. */
export async function compareProgram(
  { id, api, shaders, extensions }: GlSource & { readonly id: string },
  emitted: Emitted,
  options: RouteOptions,
  outDir: string,
): Promise<Verdict> {
  const source = { api, shaders, extensions };
  const { mesa } = options;
  // A stage alone runs in a pipeline of the harness's own, so it tells nothing of `createProgram`.
  const stages = options.createProgram
    ? undefined
    : await cached(['stages', source, mesa], () => runStageReferences(source, mesa));
  const reason = stages && (await compareStages(stages, source, emitted, options));
  if (reason) return { status: 'failed', reason };

  const verdict = await compareDrawing({ id, ...source }, (jobs) => runEmitted(emitted, jobs, options), outDir, mesa);
  const isUnjudged = stages?.vertices.length === 0 || stages?.fragments.length === 0;
  if (verdict.status !== 'passed' || !isUnjudged) return verdict;
  return { status: 'passed', reason: verdict.reason ?? 'by its picture: GLSL fixes no value of one of its stages' };
}
