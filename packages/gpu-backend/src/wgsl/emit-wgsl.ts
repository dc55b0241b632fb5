import type { Result } from '@tepui/base';
import type { InlinePolicy } from '@tepui/nir';
import { corePasses, gatherCommonInfo, inlineSmall, optimizeWith, optUnroll } from '@tepui/nir';
import type { EmittableProgram, Emitted } from '../emit-options';
import type { Layout } from '../layout/layout';
import { emitForGpu } from '../legalize/pipeline';
import type { Dialect } from '../text/dialect';
import { structureShader } from '../text/structure';
import { recordAssumedState } from './assumed-state';
import { checkStage } from './check-support';
import { isConstantHazard } from './code/constant-hazards';
import { findUnoverridable, indexesOverriddenArray, lowerSpecialization } from './code/lower-specialization';
import { lowerDrawParameters } from './interface/lower-draw-parameters';
import { lowerSamplePositions } from './interface/lower-sample-positions';
import { planVaryings } from './interface/plan-varyings';
import { legalize } from './legalize';
import { createModule, type Module } from './module';
import { WGSL_OPTION_RULES } from './option-rules';
import type { WgslOptions } from './options';
import { requireFeatures } from './required-features';
import { requireLimits } from './required-limits';
import { describeResources } from './resources/describe-resources';
import { inferResourceUsage } from './resources/resource-usage';
import { settleBuffers } from './resources/settle-buffers';
import { shareSamplers } from './resources/share-samplers';
import { writeModule } from './write/write-module';

const WGSL: Dialect = {
  keepNames: true,
  reusesNames: true,
  longestChain: 64,
  maxDepth: 24,
  needsName: isConstantHazard,
};

function dialectFor(module: Module): Dialect {
  if (module.arrayLengths.size === 0) return WGSL;
  return { ...WGSL, needsName: (user, i) => isConstantHazard(user, i) || indexesOverriddenArray(module, user, i) };
}

/** People read WGSL, and the driver inlines anyway, so only what is as short as its call is inlined. */
const isTiny: InlinePolicy = (_callee, _callCount, size) => size <= 4;

/** Writes a WGSL module for WebGPU for each stage. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  let modules: Module[] = [];
  return emitForGpu(program, options, {
    name: 'wgsl',
    optimize: (nir, inexact) =>
      optimizeWith(nir, [...corePasses(options.keepFunctions === false ? inlineSmall : isTiny, inexact), optUnroll]),
    optionRules: WGSL_OPTION_RULES,
    findConstantsToFix: findUnoverridable,
    prepare: checkStage,
    beforeLayout(shader, context) {
      if (shader.stage === 'vertex') {
        lowerDrawParameters(shader);
        recordAssumedState(shader, context);
      }
      if (shader.stage === 'fragment') lowerSamplePositions(shader, context);
      if (shader === context.program.shaders.at(-1)) inferResourceUsage(context);
    },
    afterLayout(context) {
      modules = context.program.shaders.map((shader) => createModule(shader, context, options));
      describeResources(context);
      settleBuffers(context);
      modules.forEach(requireFeatures);
      shareSamplers(context);
      modules.forEach(lowerSpecialization);
    },
    afterOptimize: () => planVaryings(modules),
    gatherInfo: gatherCommonInfo,
    write(shader, context) {
      const module = modules[context.program.shaders.indexOf(shader)];
      legalize(module);
      if (module === modules.at(-1)) requireLimits(modules);
      return writeModule(module, structureShader(shader, dialectFor(module)));
    },
  });
}
