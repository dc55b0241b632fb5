/** Chooses inputs under which a WebGL program shows something, and draws its source with them. */
import { reflectOnWebGl, runOnWebGl } from '../drivers/gl/chromium';
import type { GlSource } from '../drivers/gl/context';
import type { GlInterface } from '../drivers/gl/program';
import type { Format, Job, Texture } from '../job/job';
import { runJobs } from '../routes';
import { generateMesh } from './generate-mesh';
import { generateTexture } from './generate-textures';
import { generateUniform, PICTURE_SIZE } from './generate-uniforms';
import { colorCount, type Picture } from './picture';
import { randomFor, times } from './random';
import { cached } from './reference-cache';

export interface Reference {
  readonly job: Job;
  /** One for each colour target. */
  readonly pictures: readonly Picture[];
}

const SEEDS = 8;
const KEPT = 2;
const MAX_TARGETS = 4;

function generateJob({ attributes, uniforms, blocks }: GlInterface, seed: number): Job {
  const values: Record<string, number[]> = {};
  const textures: Record<string, Texture> = {};
  for (const { name, type, arrayLength } of [...uniforms, ...blocks.flatMap(({ members }) => members)]) {
    if (name.startsWith('gl_')) continue;
    const random = randomFor(`${seed} ${name}`);
    const elements = times(arrayLength ?? 1, (i) => i);
    if (!type.includes('sampler')) values[name] = elements.flatMap(() => generateUniform(name, type, seed, random));
    else for (const i of elements) textures[arrayLength ? `${name}[${i}]` : name] = generateTexture(name, type, random);
  }
  return { ...generateMesh(attributes, seed), uniforms: values, textures, size: [PICTURE_SIZE, PICTURE_SIZE] };
}

/**
 * WebGL has no query for outputs, but it refuses to draw to a target that the shader does not write. A program made
 * for transform feedback may write none.
 */
async function writtenTargets(source: GlSource): Promise<Format[]> {
  const targets: Format[] = [];
  const draws = (): Promise<boolean> =>
    runOnWebGl(source, [{ vertexCount: 0, targets: [...targets, 'rgba8'] }]).then(
      () => true,
      () => false,
    );
  while (targets.length < MAX_TARGETS && (await draws())) targets.push('rgba8');
  return targets;
}

/** The references with the most colours, out of those that several seeds give. */
export async function drawReferences({ api, shaders, extensions }: GlSource, mesa?: boolean): Promise<Reference[]> {
  const source = { api, shaders, extensions };
  const active = await cached(source, () => reflectOnWebGl(source));
  const candidates = Array.from({ length: SEEDS }, (_, seed) => generateJob(active, seed));
  return cached([source, candidates, ...(mesa ? ['mesa'] : [])], async () => {
    const targets = await writtenTargets(source);
    // A draw needs a target of some kind.
    const jobs = candidates.map((job) => ({ ...job, targets, depth: targets.length === 0 }));
    const outputs = await runJobs('source', source, jobs, { mesa });
    const references = jobs.map((job, i) => ({
      job,
      pictures: outputs[i].targets,
      colors: colorCount(outputs[i].targets.flat()),
    }));
    return references.sort((a, b) => b.colors - a.colors).slice(0, KEPT);
  });
}
