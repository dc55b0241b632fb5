import { join } from 'node:path';
import type { GlSource } from '../drivers/gl/context';
import type { Verdict } from '../harness/verdict';
import type { Job, Output } from '../job/job';
import { StageModel } from '../model/stage-model';
import { buildProgram } from '../routes';
import { differingPixels, savePicture, showsSomething } from './picture';
import type { Reference } from './reference';
import { PICTURE_SIZE, undecidedPixels } from './scene';
import { unstablePixels } from './stability';

const PIXELS = PICTURE_SIZE ** 2;
/** A value that is rounded another way can put a pixel on the other side of an edge or a threshold. */
const STRAY_PIXELS = 0.005 * PIXELS;
/** Beyond this a difference is a failure, even where the source's own picture is unstable. */
const UNSTABLE_PIXELS = 0.05 * PIXELS;

function percent(pixels: number): string {
  return `${((100 * pixels) / PIXELS).toFixed(1)}%`;
}

/** Holds what `draw` gives to what the program's source draws, and saves both pictures if they differ. */
export async function comparePictures(
  program: GlSource & { readonly id: string },
  references: readonly Reference[],
  draw: (jobs: Job[]) => Promise<Output[]>,
  outDir: string,
  mesa?: boolean,
): Promise<Verdict> {
  const outputs = references.length > 0 ? await draw(references.map(({ job }) => job)) : [];
  let reason: string | undefined;
  for (const [i, { job, sample, pictures }] of references.entries()) {
    for (const [target, expected] of pictures.entries()) {
      const actual = outputs[i].targets[target];
      const differing = differingPixels(expected, actual);
      if (differing.length <= STRAY_PIXELS) continue;
      if (differing.length <= UNSTABLE_PIXELS) {
        const unstable = await unstablePixels(program, job, target, expected, mesa);
        const models = buildProgram(program).stages.map((stage) => new StageModel(stage));
        for (const pixel of undecidedPixels(models, sample, differing)) unstable.add(pixel);
        const wrong = differing.filter((pixel) => !unstable.has(pixel));
        reason = `but for ${percent(differing.length - wrong.length)} of the pixels, which rounding alone changes`;
        if (wrong.length <= STRAY_PIXELS) continue;
      }
      const stem = join(outDir, program.id.replace(/[^\w.-]/g, '_'));
      savePicture(`${stem}.expected.png`, expected, PICTURE_SIZE);
      savePicture(`${stem}.actual.png`, actual, PICTURE_SIZE);
      return {
        status: 'failed',
        reason: `${percent(differing.length)} of the pixels of target ${target} differ: see ${stem}.*.png`,
      };
    }
  }
  return { status: references.some(({ pictures }) => pictures.some(showsSomething)) ? 'passed' : 'blank', reason };
}
