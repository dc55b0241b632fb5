/** Optimises a program once for each kind of device, and joins the results under `#ifdef`. */

import { createReporter, type Result } from '@tepui/base';
import type { Shader } from '@tepui/glsl-ir';
import { type LinkOptions, link, type Program } from '@tepui/linker';
import { fixGivenConstants } from '../../constants/fix-constants';
import type { EmittedGlsl, GlslOptions } from '../options';
import { writeProgram } from '../write-program';
import { mergeCode } from './merge-code';
import { mergeLayouts } from './merge-layouts';
import type { StageVariants } from './variants';

export interface VariantJob {
  readonly program: Program;
  readonly linkOptions: LinkOptions;
  readonly options: GlslOptions;
  readonly stages: readonly StageVariants[];
}

function combinations([first, ...rest]: readonly StageVariants[]): Shader[][] {
  return first ? first.shaders.flatMap((shader) => combinations(rest).map((others) => [shader, ...others])) : [[]];
}

function relink({ program, linkOptions }: VariantJob, shaders: readonly Shader[]): Program | undefined {
  const isWhole = shaders.length === program.stages.length;
  const result = link(shaders, {
    ...linkOptions,
    transformFeedback: isWhole ? linkOptions.transformFeedback : undefined,
    separable: program.separable || !isWhole,
    resourceLimits: program.resourceLimits,
  });
  return result.ok ? { ...result.program, loaded: program.loaded } : undefined;
}

function write(program: Program, options: GlslOptions, keepsInterface: boolean): Result<EmittedGlsl> {
  const reporter = createReporter();
  return reporter.guard(() => {
    const given = fixGivenConstants(program, options, reporter);
    return given && writeProgram(given.program, options, reporter, keepsInterface);
  });
}

type Linked = readonly [shaders: readonly Shader[], program: Program];

/**
 * A stage can ask only its own preprocessor, and a driver need not give every stage the same answers. So each variant
 * must fit every variant of the other stages: it has to come out the same beside each, unless the interface is left alone.
 */
function writeAndMerge(job: VariantJob, linked: readonly Linked[], keepsInterface: boolean): EmittedGlsl | string {
  const written = new Map<Shader, NonNullable<EmittedGlsl['stages']['vertex']>>();
  const layouts = [];
  for (const [shaders, program] of linked) {
    const result = write(program, job.options, keepsInterface);
    if (!result.ok) return result.diagnostics.find(({ severity }) => severity === 'error')?.message ?? '';
    layouts.push(result.layout);
    for (const shader of shaders) {
      const stage = result.stages[shader.stage];
      const earlier = written.get(shader);
      if (earlier && earlier.code !== stage?.code) return `its ${shader.stage} stage depends on another stage's choice`;
      if (stage && !earlier) written.set(shader, stage);
    }
  }
  const layout = mergeLayouts(layouts);
  if (!layout) return 'the host would have to bind it differently on different devices';
  const stages: EmittedGlsl['stages'] = {};
  const deviceChoices = new Set<string>();
  for (const { macros, shaders } of job.stages) {
    const variants = shaders.flatMap((shader) => written.get(shader) ?? []);
    if (variants.length < shaders.length) return `on some devices its ${shaders[0].stage} stage does not link`;
    const codes = variants.map(({ code }) => code);
    if (new Set(codes.map((code) => /^#version.*/.exec(code)?.[0])).size > 1)
      return 'devices would need different profiles';
    const code = mergeCode(macros, codes, job.options.minify === true);
    for (const macro of macros) if (code.includes(`def ${macro}\n`)) deviceChoices.add(macro);
    stages[shaders[0].stage] = { code, info: variants[0].info };
  }
  return { stages, layout: deviceChoices.size > 0 ? { ...layout, deviceChoices: [...deviceChoices] } : layout };
}

/** The output, or why there can be none of this kind. */
export function writeVariants(job: VariantJob): EmittedGlsl | string {
  const linkEach = (sets: readonly Shader[][]): Linked[] =>
    sets.flatMap((shaders) => {
      const program = relink(job, shaders);
      return program ? [[shaders, program] as const] : [];
    });
  const whole = linkEach(combinations(job.stages));
  // Where the source would not link, as when a shared uniform falls to `mediump` in one stage, that is for the device to say.
  const unmatched = job.stages
    .flatMap(({ shaders }) => shaders)
    .filter((shader) => !whole.some(([shaders]) => shaders.includes(shader)));
  const best = unmatched.length === 0 ? writeAndMerge(job, whole, false) : '';
  if (typeof best !== 'string') return best;
  return writeAndMerge(job, [...whole, ...linkEach(unmatched.map((shader) => [shader]))], true);
}
