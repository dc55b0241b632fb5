/** A variant is a stage as one kind of device would compile it. */

import { createReporter, type Result } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import { CHECKER_FAMILIES, checkWith, type DeviceSource, type Shader, writeDeviceSource } from '@tepui/glsl-ir';
import { extensionsOf, HIGH_PRECISION_MACRO, type Language, parseWith } from '@tepui/glsl-parser';
import type { LinkedStage, Program } from '@tepui/linker';
import type { Target } from '../target';

/** Whether the device defines each macro. */
export type Answers = ReadonlyMap<string, boolean>;

export interface StageVariants {
  /** Those that the output will ask about. */
  readonly macros: readonly string[];
  /** One for each set of answers, in the order of a decision tree that takes "defined" first. */
  readonly shaders: readonly Shader[];
}

export function compileSource(source: DeviceSource, program: Program, answers?: Answers): Result<{ shader: Shader }> {
  const { stage, api, extensions } = source;
  const path = program.stages.find((linked) => linked.stage === stage)?.path;
  const resourceLimits = { ...program.resourceLimits, ...source.statedLimits };
  const reporter = createReporter({ limits: { diagnostics: 1 } });
  return reporter.guard(() => {
    const parsed = parseWith(source.text, { stage, api, extensions }, reporter, { answers });
    const shader =
      parsed && checkWith(parsed, { builtins: builtinLibrary, path, resourceLimits }, reporter, CHECKER_FAMILIES);
    return shader && { shader };
  });
}

/** So that a stage that asks nothing can be linked with each variant of the others. */
export function unlink({ globals, ...stage }: LinkedStage, { resourceLimits }: Program): Shader {
  const variables = globals.map(({ variable }) => variable);
  return { globals: variables, layoutPositions: {}, resourceLimits, perVertex: { in: null, out: null }, ...stage };
}

function isTakenIntoEs3(name: string, language: Language): boolean {
  const offers = (api: Language['api'], version: number): boolean =>
    extensionsOf({ ...language, api, version, es: true }).includes(name);
  return offers('webgl1', 100) && !offers('webgl2', 300);
}

/** A new version may have on every device what the source asks about, or on none. */
function answerOfVersion(name: string, { retargeted, isEs100, source, language }: Target): boolean | undefined {
  if (!retargeted) return undefined;
  if (name === HIGH_PRECISION_MACRO) return isEs100 ? undefined : true;
  if (!extensionsOf(source).includes(name)) return isTakenIntoEs3(name, source) ? false : undefined;
  if (!isEs100 && isTakenIntoEs3(name, source)) return true;
  return extensionsOf(language).includes(name) ? undefined : false;
}

export function openMacros(source: DeviceSource, target: Target): string[] {
  return source.macros.filter((name) => answerOfVersion(name, target) === undefined);
}

/** Every variant, or why one cannot be had. */
export function compileVariants(source: DeviceSource, program: Program, target: Target): StageVariants | string {
  const macros = openMacros(source, target);
  const shaders: Shader[] = [];
  for (let lacking = 0; lacking < 2 ** macros.length; lacking++) {
    const isDefined = (name: string): boolean =>
      answerOfVersion(name, target) ?? (lacking & (1 << (macros.length - 1 - macros.indexOf(name)))) === 0;
    const answers = new Map(source.macros.map((name) => [name, isDefined(name)]));
    const device = `on a device that ${[...answers].map(([name, has]) => `${has ? 'defines' : 'lacks'} ${name}`).join(' and ')}`;
    const result = compileSource(source, program, answers);
    if (!result.ok) return `${device}: ${result.diagnostics.find(({ severity }) => severity === 'error')?.message}`;
    const { deviceSource, language } = result.shader;
    if (deviceSource)
      return `${device}, it reads ${[...deviceSource.limits, ...writeDeviceSource(deviceSource).macros].join(' and ')}`;
    // What such an extension does to the rest of the code is not known.
    const foreign = enabledIn(source.text).find((name) => answers.get(name) && !extensionsOf(language).includes(name));
    if (foreign) return `it enables ${foreign}, which is not supported here`;
    shaders.push(result.shader);
  }
  return { macros, shaders };
}

/** The extensions that a device source enables in any branch. */
export function enabledIn(text: string): string[] {
  return [...text.matchAll(/^#extension (?!all\b)(\w+) ?: ?(?:enable|require|warn)/gm)].map(([, name]) => name);
}
