import { join } from 'node:path';
import { Option } from 'commander';
import type { VulkanImplementation } from './drivers/installation';
import { isWebGlProgram, selectCases } from './harness/cases';
import { type CorpusOptions, corpusCommand, execute, parseNumber } from './harness/command';
import { IsolatedJudge } from './harness/isolation';
import { Report } from './harness/report';
import type { EmitOptions, Route, RouteOptions } from './routes';

interface RunOptions extends CorpusOptions {
  readonly target: Route;
  readonly optimize: boolean;
  readonly minify?: boolean;
  readonly glslVersion?: NonNullable<EmitOptions>['version'];
  readonly vulkan?: VulkanImplementation;
  readonly workers: number;
  readonly timeout: number;
}

/** SwiftShader's compiler runs out of memory on the source of these, so they are drawn on Mesa's drivers. */
const BEYOND_SWIFTSHADER = ['three-nodes/nodes-materialx-noise'];

const command = corpusCommand('conformance:run', "Draws the compiler's output on a real driver, and checks the pixels.")
  .addOption(
    new Option('--target <target>', "'source' draws the GLSL itself")
      .choices(['wgsl', 'spirv', 'glsl', 'source'])
      .makeOptionMandatory(),
  )
  .option('--no-optimize', 'emit with the optimiser off')
  .option('--minify', 'emit minified GLSL')
  .option('--glsl-version <version>', "emit this version of GLSL, such as '300 es'")
  .addOption(new Option('--vulkan <driver>', 'run all SPIR-V on this driver').choices(['swiftshader', 'lavapipe']))
  .option('--workers <count>', 'cases to run at once', parseNumber, 1)
  .option('--timeout <seconds>', 'for each case', parseNumber, 180);

await execute<RunOptions>(command, async (files, settings) => {
  const { target, optimize, minify, glslVersion, vulkan, outDir } = settings;
  const emit = { optimize, minify, version: glslVersion };
  const optionsFor = (id: string): RouteOptions =>
    BEYOND_SWIFTSHADER.includes(id) ? { emit, vulkan: 'lavapipe', mesa: true } : { emit, vulkan };
  const queue = selectCases(files, settings, (test) => test.runs !== undefined || isWebGlProgram(test)).values();
  const report = new Report();
  const work = async (): Promise<void> => {
    const judge = new IsolatedJudge(settings.timeout);
    try {
      for (const test of queue)
        report.add(test.id, await judge.judge({ test, route: target, options: optionsFor(test.id), outDir }));
    } finally {
      judge.close();
    }
  };
  await Promise.all(Array.from({ length: settings.workers }, work));
  return report.finish(join(outDir, `failed-${target}.txt`), settings.min);
});
