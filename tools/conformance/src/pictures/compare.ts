import { join } from 'node:path';
import type { GlSource } from '../drivers/gl/context';
import type { Verdict } from '../harness/verdict';
import type { Job, Output } from '../job/job';
import { PICTURE_SIZE } from './generate-uniforms';
import { difference, savePicture, showsSomething } from './picture';
import { drawReferences } from './reference';

/** A value that is rounded another way can put a pixel on the other side of an edge or a threshold. */
const DIFFERING_SHARE = 0.005;

/** Holds what `draw` gives to what the program's source draws, and saves both pictures if they differ. */
export async function comparePictures(
  program: GlSource & { readonly id: string },
  draw: (jobs: Job[]) => Promise<Output[]>,
  outDir: string,
  mesa?: boolean,
): Promise<Verdict> {
  const references = await drawReferences(program, mesa);
  const outputs = await draw(references.map(({ job }) => job));
  for (const [i, { pictures }] of references.entries()) {
    for (const [target, expected] of pictures.entries()) {
      const actual = outputs[i].targets[target];
      const share = difference(expected, actual);
      if (share <= DIFFERING_SHARE) continue;
      const stem = join(outDir, program.id.replace(/[^\w.-]/g, '_'));
      savePicture(`${stem}.expected.png`, expected, PICTURE_SIZE);
      savePicture(`${stem}.actual.png`, actual, PICTURE_SIZE);
      return {
        status: 'failed',
        reason: `${(100 * share).toFixed(1)}% of the pixels of target ${target} differ: see ${stem}.*.png`,
      };
    }
  }
  return { status: references.some(({ pictures }) => pictures.some(showsSomething)) ? 'passed' : 'blank' };
}
