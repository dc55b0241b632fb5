/** The steps from a linked program to code that SPIR-V and WGSL have in common. */

import type { Result } from '@tepui/base';
import { createReporter } from '@tepui/base';
import type { NirProgram, NirShader, NirVariable, ShaderInfo } from '@tepui/nir';
import { checkEmitArguments, type StricterRules } from '../check-arguments';
import { translateWithConstants } from '../constants/fix-constants';
import type { EmittableProgram, Emitted, GpuEmitOptions } from '../emit-options';
import { isBound } from '../layout/block-layout';
import { listUnusedAttributes, varyingSlots } from '../layout/interface-slots';
import type { Layout } from '../layout/layout';
import { emptyLayout, planLayout } from '../layout/plan-layout';
import type { GpuContext } from './context';
import { flattenResources } from './flatten-resources';
import { limitBindings } from './limit-bindings';
import { lowerAtomicCounters } from './lower-atomic-counters';
import { lowerBufferBools } from './lower-buffer-bools';
import { lowerCompatibilityBuiltins } from './lower-compatibility-builtins';
import { lowerCoordinates } from './lower-coordinates';
import { lowerLooseUniforms } from './lower-loose-uniforms';
import { separateAttributes } from './separate-attributes';
import { specializeResourceParameters } from './specialize-resource-parameters';
import { splitAggregateAccesses } from './split-aggregate-accesses';

export interface GpuTarget<Code> {
  readonly name: GpuContext['target'];
  optimize(program: NirProgram, inexact: boolean | undefined): void;
  /** The specialisation constants that the target needs the values of. */
  findConstantsToFix(shader: NirShader): NirVariable[];
  /** Sees each stage first. It leaves no `gl_in` or `gl_out`, or else refuses the stage. */
  prepare(shader: NirShader, context: GpuContext): void;
  readonly optionRules?: StricterRules;
  /** Sees the outputs as the author wrote them. */
  beforeCoordinates?(shader: NirShader, context: GpuContext): void;
  /** The last chance to change what a host sees, or to refuse a shader as a whole. */
  beforeLayout?(shader: NirShader, context: GpuContext): void;
  /** May correct the layout's records, which it sees before the optimiser can remove their variables. */
  afterLayout?(context: GpuContext): void;
  /** Runs whether or not the optimiser did, and may change the varyings. */
  afterOptimize?(program: NirProgram, context: GpuContext): void;
  gatherInfo(shader: NirShader): ShaderInfo;
  /** Each uniform or buffer variable is by now a block or opaque, or an array of one dimension of those. */
  write(shader: NirShader, context: GpuContext): Code;
}

/** Diagnostics point into each shader in turn. */
export function forEachShader(context: GpuContext, run: (shader: NirShader) => void): void {
  for (const shader of context.program.shaders) {
    context.reporter.locator = shader.locator;
    run(shader);
  }
}

function lowerInterfaces<Code>(context: GpuContext, target: GpuTarget<Code>): void {
  forEachShader(context, (shader) => target.prepare(shader, context));
  lowerCompatibilityBuiltins(context.program, context.options.fragColorTargets ?? 1);
  forEachShader(context, (shader) => {
    limitBindings(shader, context);
    separateAttributes(shader);
    specializeResourceParameters(shader, context.reporter);
    flattenResources(shader, context.resourceNames);
    target.beforeCoordinates?.(shader, context);
    lowerCoordinates(shader, context);
    target.beforeLayout?.(shader, context);
  });
}

function emit<Code>(context: GpuContext, target: GpuTarget<Code>): Emitted<Code, Layout> | undefined {
  const { layout } = context;
  lowerInterfaces(context, target);
  if (context.reporter.errorCount > 0) return undefined;
  const loose = planLayout(context);
  target.afterLayout?.(context);
  forEachShader(context, (shader) => {
    splitAggregateAccesses(shader, isBound);
    lowerBufferBools(shader);
  });
  if (context.options.optimize !== false) target.optimize(context.program, context.options.inexact);
  target.afterOptimize?.(context.program, context);
  layout.varyings = varyingSlots(context.program);
  const stages: Emitted<Code, Layout>['stages'] = {};
  forEachShader(context, (shader) => {
    const info = target.gatherInfo(shader);
    lowerLooseUniforms(shader, loose, context);
    lowerAtomicCounters(shader, context.resources);
    stages[shader.stage] = { info, code: target.write(shader, context) };
  });
  layout.requiredFeatures.sort();
  return { stages, layout };
}

export function emitForGpu<Code>(
  program: EmittableProgram,
  options: GpuEmitOptions,
  target: GpuTarget<Code>,
): Result<Emitted<Code, Layout>> {
  const reporter = createReporter();
  return reporter.guard(() => {
    checkEmitArguments(program, options, reporter, target.optionRules);
    const translated = translateWithConstants(program, options, reporter, target.findConstantsToFix);
    if (!translated) return undefined;
    const context: GpuContext = {
      target: target.name,
      options,
      reporter,
      program: translated.program,
      layout: emptyLayout(),
      resources: new Map(),
      resourceNames: new Map(),
    };
    listUnusedAttributes(translated.source, context.layout);
    if (translated.fixed.length > 0) context.layout.fixedConstants = translated.fixed;
    return emit(context, target);
  });
}
