import type { GlSource } from '../drivers/gl/context';
import type { Job } from '../job/job';
import { buildProgram, runJobs } from '../routes';
import { chooseScenes } from './choose-scenes';
import type { Picture } from './picture';

export interface Reference {
  readonly job: Job;
  /** One for each colour target. */
  readonly pictures: readonly Picture[];
}

/** Chooses inputs under which a WebGL program shows something, and draws its source with them. */
export async function drawReferences(source: GlSource, mesa?: boolean): Promise<Reference[]> {
  const jobs = chooseScenes(buildProgram(source));
  const outputs = await runJobs('source', source, jobs, { mesa });
  return jobs.map((job, i) => ({ job, pictures: outputs[i].targets }));
}
