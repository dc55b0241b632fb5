import type { GlSource } from '../drivers/gl/context';
import { cached } from '../harness/reference-cache';
import type { Job, Values } from '../job/job';
import { runJobs } from '../routes';
import { differingPixels, type Picture } from './picture';

/** In units of a float's last place. */
const NUDGES = [-4, -3, -2, -1, 1, 2, 3, 4];

/** Whole numbers stay, since they may be indices. */
function nudge(record: Values = {}, places: number): Values {
  const move = (value: number): number => (Number.isInteger(value) ? value : value * (1 + places * 2 ** -23));
  return Object.fromEntries(Object.entries(record).map(([name, values]) => [name, [values].flat().map(move)]));
}

/**
 * A reference from Mesa may be held against a picture from SwiftShader. These are
 * the pixels in which the two draw one and the same module differently.
 */
async function rasterizerPixels(source: GlSource, job: Job, target: number): Promise<number[]> {
  const [first] = await runJobs('spirv', source, [job], { vulkan: 'lavapipe' });
  const [second] = await runJobs('spirv', source, [job], { vulkan: 'swiftshader' });
  return differingPixels(first.targets[target], second.targets[target]);
}

/**
 * The pixels of a source's own picture that change with the last bits of its inputs, as those behind a hash such as
 * `fract(sin(x) * 43758.5)` do. GLSL does not fix those bits, so two right compilers can differ there.
 */
export async function unstablePixels(
  { api, shaders, extensions }: GlSource,
  job: Job,
  target: number,
  picture: Picture,
  mesa?: boolean,
): Promise<Set<number>> {
  const source = { api, shaders, extensions };
  const jobs = NUDGES.map((places) => ({
    ...job,
    uniforms: nudge(job.uniforms, places),
    attributes: nudge(job.attributes, places),
  }));
  const pixels = await cached([source, jobs, target], async () => {
    const outputs = await runJobs('source', source, jobs, { mesa });
    return outputs.flatMap(({ targets }) => differingPixels(picture, targets[target]));
  });
  return new Set([...pixels, ...(mesa ? await rasterizerPixels(source, job, target) : [])]);
}
