/** Output for a program in which the device decides something. */

import { addHelp, createReporter, NO_POSITION, type Reporter } from '@tepui/base';
import { type DeviceSource, writeDeviceSource } from '@tepui/glsl-ir';
import type { DeviceSources, Program } from '@tepui/linker';
import type { EmittedGlsl, GlslOptions } from '../options';
import { Target } from '../target';
import { writeProgram } from '../write-program';
import { compileVariants, openMacros, type StageVariants, unlink } from './variants';
import { textOf, writeAsText } from './write-as-text';
import { writeVariants } from './write-variants';

/** Over all stages. Each one doubles the number of times that the program is optimised. */
const MOST_MACROS = 5;

function optimizeEachVariant(
  program: Program,
  sources: readonly DeviceSource[],
  linkOptions: DeviceSources['linkOptions'],
  targets: readonly Target[],
  options: GlslOptions,
): EmittedGlsl | string {
  const limits = sources.flatMap((source) => source.limits);
  if (limits.length > 0) return `it reads ${limits.join(' and ')}`;
  const stages: StageVariants[] = [];
  let macroCount = 0;
  for (const [i, linked] of program.stages.entries()) {
    const source = sources.find(({ stage }) => stage === linked.stage);
    macroCount += source ? openMacros(source, targets[i]).length : 0;
    if (macroCount > MOST_MACROS) return `it asks about more than ${MOST_MACROS} macros`;
    const variants = source
      ? compileVariants(source, program, targets[i])
      : { macros: [], shaders: [unlink(linked, program)] };
    if (typeof variants === 'string') return variants;
    stages.push(variants);
  }
  return writeVariants({ program, linkOptions, options, stages });
}

function refuse({ location }: DeviceSource, reason: string, reporter: Reporter): undefined {
  const message = `the output cannot leave to the device what this shader does: ${reason}`;
  const diagnostic = reporter.error('unsupported-device-choice', message, NO_POSITION);
  if (location) diagnostic.location = { ...location };
  addHelp(diagnostic, "compile it with what the device has, in the 'extensions' and 'resourceLimits' options");
  return undefined;
}

/** Variants that have little in common can take more bytes than the text that they came from. */
function isLongerThanText({ stages }: EmittedGlsl, program: Program, sources: readonly DeviceSource[]): boolean {
  return program.stages.some((linked) => {
    const source = sources.find(({ stage }) => stage === linked.stage);
    const { code = '' } = stages[linked.stage] ?? {};
    return source && code.includes('#endif') && code.length > textOf(source, linked, true).length;
  });
}

function lengthOf({ stages }: EmittedGlsl): number {
  return Object.values(stages).reduce((sum, { code }) => sum + code.length, 0);
}

export function writeForDevices(
  program: Program,
  device: DeviceSources,
  options: GlslOptions,
  reporter: Reporter,
): EmittedGlsl | undefined {
  const sources = device.shaders.map(writeDeviceSource);
  const blocked = sources.find(({ obstacle }) => obstacle !== undefined);
  if (blocked) return refuse(blocked, `${blocked.obstacle}`, reporter);
  const targets = program.stages.map(({ language }) => new Target(language, options, createReporter()));
  const optimized = optimizeEachVariant(program, sources, device.linkOptions, targets, options);
  const keepsVersion = !targets.some(({ retargeted }) => retargeted);
  // The text has its specialisation constants open.
  if (keepsVersion && Object.keys(options.constants ?? {}).length > 0) {
    if (typeof optimized !== 'string') return optimized;
    return refuse(sources[0], `fixing constants needs every case compiled, but ${optimized}`, reporter);
  }
  if (keepsVersion) {
    if (typeof optimized === 'string') return writeAsText(program, sources, options, reporter);
    if (!options.minify || !isLongerThanText(optimized, program, sources)) return optimized;
    const text = writeAsText(program, sources, options, reporter);
    return lengthOf(text) < lengthOf(optimized) ? text : optimized;
  }
  // Only the program as it was compiled has the author's positions, so it is what gives errors and warnings.
  const original = createReporter();
  const { diagnostics } = original.guard(() => writeProgram(program, options, original));
  const isFailure = typeof optimized === 'string';
  reporter.diagnostics.push(...diagnostics.filter(({ severity }) => isFailure || severity !== 'error'));
  if (!isFailure) return optimized;
  return original.errorCount > 0
    ? undefined
    : refuse(sources[0], `a new version needs every case compiled, but ${optimized}`, reporter);
}
