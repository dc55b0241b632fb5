/** What the commands that draw share. */
import { type Command, Option } from 'commander';
import type { VulkanImplementation } from '../drivers/installation';
import { scrambleNames } from '../inputs/scramble';
import type { AnyRoute, EmitOptions } from '../routes';
import { type Case, isWebGlProgram } from './cases';
import { type CorpusOptions, corpusCommand, parseNumber } from './command';
import { IsolatedJudge, type Request } from './isolation';

export interface DrawingOptions extends CorpusOptions {
  readonly target: AnyRoute;
  readonly optimize: boolean;
  readonly minify?: boolean;
  readonly glslVersion?: NonNullable<EmitOptions>['version'];
  readonly vulkan?: VulkanImplementation;
  readonly createProgram?: boolean;
  readonly scramble?: boolean;
  readonly workers: number;
  readonly timeout: number;
}

/** SwiftShader's compiler runs out of memory on the source of these, so they are drawn on Mesa's drivers. */
const BEYOND_SWIFTSHADER = ['three-nodes/nodes-materialx-noise'];

export function drawingCommand(name: string, description: string): Command {
  return corpusCommand(name, description)
    .addOption(
      new Option('--target <target>', "'source' draws the GLSL itself")
        .choices(['wgsl', 'spirv', 'glsl', 'cpu', 'source'])
        .makeOptionMandatory(),
    )
    .option('--no-optimize', 'emit with the optimiser off')
    .option('--minify', 'emit minified GLSL')
    .option('--glsl-version <version>', "emit this version of GLSL, such as '300 es'")
    .addOption(new Option('--vulkan <driver>', 'run all SPIR-V on this driver').choices(['swiftshader', 'lavapipe']))
    .option('--create-program', 'draw WGSL through createProgram')
    .option('--scramble', 'give the uniforms and attributes of WebGL programs meaningless names')
    .option('--workers <count>', 'cases to run at once', parseNumber, 1)
    .option('--timeout <seconds>', 'for each case', parseNumber, 180);
}

function requestFor(test: Case, settings: DrawingOptions): Request {
  const { target, optimize, minify, glslVersion, vulkan, createProgram, scramble, outDir } = settings;
  const emit = { optimize, minify, version: glslVersion };
  return {
    test: scramble && isWebGlProgram(test) ? scrambleNames(test) : test,
    route: target,
    options: {
      emit,
      vulkan,
      createProgram,
      ...(BEYOND_SWIFTSHADER.includes(test.id) && { vulkan: 'lavapipe', mesa: true }),
    },
    outDir,
  };
}

/** Shares the cases among the workers. */
export async function forEachRequest(
  cases: readonly Case[],
  settings: DrawingOptions,
  handle: (request: Request, judge: IsolatedJudge) => Promise<void>,
): Promise<void> {
  const queue = cases.values();
  const work = async (): Promise<void> => {
    const judge = new IsolatedJudge(settings.timeout);
    try {
      for (const test of queue) await handle(requestFor(test, settings), judge);
    } finally {
      judge.close();
    }
  };
  await Promise.all(Array.from({ length: settings.workers }, work));
}
