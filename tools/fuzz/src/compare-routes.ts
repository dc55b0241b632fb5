/** Runs a generated program, whose result is fully defined, on the CPU back end and on a driver. */
import { isDeepStrictEqual } from 'node:util';
import { buildProgram, type Job, runJobs, type Target } from '../../conformance/src/index';
import { generateProgram } from './generate/program';
import { byLeaf, randomValues } from './generate/uniforms';
import { Random } from './random';

const TARGETS: readonly Target[] = ['wgsl', 'spirv', 'glsl'];
const INPUTS = 3;

export interface Comparison {
  /** Seeds take the targets in turn, each with the optimiser on and off. */
  readonly route: string;
  /** What the CPU drew for each set of uniforms: the bytes of a digest of all that the program did. */
  readonly digests: readonly number[][];
  readonly difference: string | undefined;
  /** Mesa draws the untouched source just as it draws our GLSL, and both other drivers side with the CPU. */
  readonly isMesasFault?: boolean;
}

export async function compareRoutes(seed: number): Promise<Comparison> {
  const random = new Random(seed);
  const shaders = generateProgram(seed, true);
  const uniforms = buildProgram({ api: 'gles', shaders })
    .stages[1].globals.map(({ variable }) => variable)
    .filter(({ mode }) => mode === 'uniform');
  const jobs = random.repeat(
    INPUTS,
    INPUTS,
    (): Job => ({
      quad: 'corner',
      size: [1, 1],
      targets: ['rgba32f'],
      uniforms: Object.fromEntries(
        uniforms.flatMap(({ name, type }) => byLeaf(name, type, randomValues(random, type))),
      ),
    }),
  );
  const draw = (route: Target | 'cpu' | 'source', optimize: boolean): Promise<number[][]> =>
    runJobs(route, { api: 'gles', shaders }, jobs, { emit: { optimize, minify: route === 'glsl' && optimize } }).then(
      (outputs) => outputs.map(({ targets }) => targets[0]),
    );

  const [target, optimize] = [TARGETS[seed % TARGETS.length], seed % 2 === 0];
  const route = `${target}, optimiser ${optimize ? 'on' : 'off'}`;
  try {
    // The CPU takes the other setting, so each comparison is also one of the optimiser's output with its input.
    const [digests, drawn] = [await draw('cpu', !optimize), await draw(target, optimize)];
    if (isDeepStrictEqual(digests, drawn)) return { route, digests, difference: undefined };
    const isMesasFault =
      target === 'glsl' &&
      isDeepStrictEqual(
        [await draw('source', false), await draw('wgsl', optimize), await draw('spirv', optimize)],
        [drawn, digests, digests],
      );
    return { route, digests, difference: `${JSON.stringify(drawn)}, not ${JSON.stringify(digests)}`, isMesasFault };
  } catch (error) {
    return { route, digests: [], difference: String(error) };
  }
}
