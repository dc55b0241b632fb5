/** Runs a back end that binds by number: its capabilities, a list of passes and a writer. */

import { createReporter, present, type Result } from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import type { NirShader, NirVariable } from '@tepui/nir';
import { checkEmitArguments, type StricterRules } from '../check-arguments';
import { translateWithoutConstants } from '../constants/fix-constants';
import type { EmittableProgram, Emitted, GpuEmitOptions } from '../emit-options';
import { listUnusedAttributes } from '../layout/interface-slots';
import type { Layout } from '../layout/layout';
import { emptyLayout } from '../layout/plan-layout';
import type { Capabilities } from './capabilities';
import type { GpuContext } from './context';
import { GPU_FAMILIES, type GpuFamilies } from './families';

/** Changes `context.program` or `context.layout` in place. No pass runs after one that has reported an error. */
export type TargetPass = (context: GpuContext) => void;

export interface GpuTarget<Code> {
  readonly capabilities: Capabilities;
  /** `shared-passes.ts` has those that every target needs, and says what order they need. */
  readonly passes: readonly TargetPass[];
  /** Called for each stage, after the last pass. */
  write(shader: NirShader, context: GpuContext): Code;
  /** The specialisation constants that the target needs the values of. By default, none. */
  readonly findConstantsToFix?: (shader: NirShader) => NirVariable[];
  readonly optionRules?: StricterRules;
}

/** Diagnostics point into each shader in turn. */
export function forEachShader(context: GpuContext, run: (shader: NirShader) => void): void {
  for (const shader of context.program.shaders) {
    context.reporter.locator = shader.locator;
    run(shader);
  }
}

/** A pass that runs `lower` on each shader, or only on that of `stage`. */
export function eachShader(lower: (shader: NirShader, context: GpuContext) => void, stage?: Stage): TargetPass {
  return (context) =>
    forEachShader(context, (shader) => {
      if (!stage || shader.stage === stage) lower(shader, context);
    });
}

function emit<Code>(context: GpuContext, target: GpuTarget<Code>): Emitted<Code, Layout> | undefined {
  for (const pass of target.passes) {
    pass(context);
    if (context.reporter.errorCount > 0) return undefined;
  }
  const stages: Emitted<Code, Layout>['stages'] = {};
  forEachShader(context, (shader) => {
    stages[shader.stage] = {
      info: present(context.infos.get(shader), 'the passes of a target lack closeInterface'),
      code: target.write(shader, context),
    };
  });
  context.layout.requiredFeatures.sort();
  return { stages, layout: context.layout };
}

/** `emitForGpu`, for a program that needs no more than `families`. */
export function emitForGpuWith<Code>(
  program: EmittableProgram,
  options: GpuEmitOptions,
  target: GpuTarget<Code>,
  families: GpuFamilies,
): Result<Emitted<Code, Layout>> {
  const reporter = createReporter();
  return reporter.guard(() => {
    checkEmitArguments(program, options, reporter, families.nirInput, target.optionRules);
    const translate = families.specialization?.translateWithConstants ?? translateWithoutConstants;
    const translated = translate(program, options, reporter, target.findConstantsToFix ?? (() => []));
    if (!translated) return undefined;
    const context: GpuContext = {
      capabilities: target.capabilities,
      families,
      options,
      reporter,
      program: translated.program,
      layout: emptyLayout(),
      resources: new Map(),
      resourceNames: new Map(),
      looseBlocks: [],
      hostNames: new Map(),
      infos: new Map(),
    };
    listUnusedAttributes(translated.source, context.layout);
    if (translated.fixed.length > 0) context.layout.fixedConstants = translated.fixed;
    return emit(context, target);
  });
}

/** Writes each stage of a program for `target`. */
export function emitForGpu<Code>(
  program: EmittableProgram,
  options: GpuEmitOptions,
  target: GpuTarget<Code>,
): Result<Emitted<Code, Layout>> {
  return emitForGpuWith(program, options, target, GPU_FAMILIES);
}
