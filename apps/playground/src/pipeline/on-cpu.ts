/** Runs the scene on the CPU back end. A string in place of an answer says why that cannot be done. */
import type { Location, Program, Result } from '@tepui/compiler';
import { type DrawCall, formatStep, formatValue, type Inputs, instantiate, probe } from '@tepui/cpu-backend';
import type { Sources } from '../sources';
import { readProgram } from './read-program';

export interface CpuScene {
  readonly sources: Sources;
  readonly uniforms: Inputs;
  readonly call: Omit<DrawCall, 'format' | 'region'>;
}

export interface ProbeLine {
  readonly text: string;
  readonly depth: number;
  readonly location: Location | undefined;
  readonly isProblem: boolean;
}

export interface Explanation {
  readonly summary: string;
  readonly lines: ProbeLine[];
}

const MOST_STEPS = 2000;

function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result;
  throw new Error(result.diagnostics[0].message);
}

function attempt<Answer>({ sources }: CpuScene, run: (program: Program) => Answer): Answer | string {
  try {
    const { program } = readProgram(sources);
    return program ? run(program) : 'The shaders have errors.';
  } catch (error) {
    return `The CPU cannot run this: ${error instanceof Error ? error.message : error}`;
  }
}

export function probePixel(scene: CpuScene, pixel: [x: number, y: number]): Explanation | string {
  return attempt(scene, (program) => {
    const options = { ...scene.call, uniforms: scene.uniforms, pixel, maxSteps: MOST_STEPS };
    const { fragments, colors, stopped } = unwrap(probe(program, options));
    // Under the depth test, the last to be shaded is the one on show.
    const trace = fragments.at(-1);
    if (!trace) return { summary: `Nothing is drawn at ${pixel.join(', ')}.`, lines: [] };
    const omitted = trace.omittedSteps > 0 ? ` ${trace.omittedSteps} later steps are left out.` : '';
    const outcome = stopped ? `did not end: ${stopped.message}` : `is ${formatValue([...colors[0]])}`;
    const lines = [
      ...trace.problems.map(({ message, location }) => ({ text: message, depth: 0, location, isProblem: true })),
      ...trace.steps.map((step) => ({
        text: formatStep(step, ': '),
        depth: step.depth,
        location: step.location,
        isProblem: false,
      })),
    ];
    return { summary: `Pixel ${pixel.join(', ')} ${outcome}.${omitted}`, lines };
  });
}

/** RGBA bytes, from the bottom row. */
export function drawBothPrecisions(scene: CpuScene): Uint8ClampedArray[] | string {
  return attempt(scene, (program) =>
    (['full', 'mobile'] as const).map((precision) => {
      const instance = unwrap(instantiate(program, { precision }));
      instance.setUniforms(scene.uniforms);
      return instance.draw({ ...scene.call, format: 'rgba8' }).targets[0];
    }),
  );
}
