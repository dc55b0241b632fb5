import type { GlSource } from '../drivers/gl/context';
import { buildProgram, runJobs } from '../routes';
import { chooseScenes, type Scene } from './choose-scenes';
import type { Picture } from './picture';

export interface Reference extends Scene {
  /** One for each colour target. */
  readonly pictures: readonly Picture[];
}

/** Chooses inputs under which a WebGL program shows something, and draws its source with them. */
export async function drawReferences(source: GlSource, mesa?: boolean): Promise<Reference[]> {
  const scenes = chooseScenes(buildProgram(source));
  const jobs = scenes.map(({ job }) => job);
  const outputs = await runJobs('source', source, jobs, { mesa });
  return scenes.map((scene, i) => ({ pictures: outputs[i].targets, ...scene }));
}
