import type { Result } from '@tepui/base';
import { blockOf } from '@tepui/glsl-ir';
import { isForWeb } from '@tepui/glsl-parser';
import { gatherInfo, type NirShader, type NirVariable, optimizeProgram, packVaryings, type Value } from '@tepui/nir';
import { inlineDerivedConstants } from '../constants/derived-constants';
import type { EmittableProgram, Emitted } from '../emit-options';
import type { Layout } from '../layout/layout';
import { guardFetches } from '../legalize/guard-fetches';
import { lowerAggregateEquality } from '../legalize/lower-aggregate-equality';
import { lowerInstanceId } from '../legalize/lower-instance-id';
import { lowerMatrixArithmetic } from '../legalize/lower-matrix-arithmetic';
import { lowerTextureOperands } from '../legalize/lower-texture-operands';
import { emitForGpu } from '../legalize/pipeline';
import { splitAggregateAccesses } from '../legalize/split-aggregate-accesses';
import { splitPerVertexBlocks } from '../legalize/split-per-vertex-blocks';
import { feedsRasterizer } from '../legalize/stage-boundaries';
import { surveyShader } from '../legalize/survey';
import { findNeeds } from './device-features';
import { listRequirements } from './list-requirements';
import { clampFragDepth, dropBoundingBox, writeDefaultPointSize } from './lower-builtin-variables';
import { lowerDiscard } from './lower-discard';
import { lowerFeedback } from './lower-feedback';
import type { SpirvOptions } from './options';
import { planPushConstants } from './plan-push-constants';
import type { Capability } from './spec';
import { findFlattenedSizes, warnOfStaticLayouts } from './specialized-resources';
import { writeModule } from './write-module';

/** What every Vulkan device has. */
const VARYING_LOCATIONS = 16;

const scalesMatrix = ({ op, args }: Value): boolean => op === 'mul' && args.some((arg) => arg.type.kind === 'scalar');

/** Such a variable has a decorated type of its own, which no value has. */
function isInterfaceBlock(variable: NirVariable): boolean {
  return (variable.mode === 'in' || variable.mode === 'out') && blockOf(variable) !== undefined;
}

function legalize(shader: NirShader): void {
  inlineDerivedConstants(shader);
  splitAggregateAccesses(shader, isInterfaceBlock);
  const used = surveyShader(shader);
  if (used.opcodes.has('texture') && isForWeb(shader.language)) guardFetches(shader, true);
  lowerTextureOperands(shader, used);
  lowerAggregateEquality(shader, used);
  lowerMatrixArithmetic(shader, used, scalesMatrix);
}

/** Writes a SPIR-V module for Vulkan for each stage. */
export function emitSpirv(program: EmittableProgram, options: SpirvOptions = {}): Result<Emitted<Uint32Array, Layout>> {
  const capabilities = new Map<NirShader, ReadonlySet<Capability>>();
  return emitForGpu(program, options, {
    name: 'spirv',
    optimize: (nir, inexact) => optimizeProgram(nir, { inexact }),
    findConstantsToFix: findFlattenedSizes,
    prepare: splitPerVertexBlocks,
    beforeCoordinates: lowerFeedback,
    beforeLayout(shader, context) {
      warnOfStaticLayouts(shader, context);
      if (shader.stage === 'vertex') lowerInstanceId(shader);
      const { demoteOnDiscard = shader.language.api !== 'vulkan' } = options;
      if (shader.stage === 'fragment' && demoteOnDiscard) lowerDiscard(shader);
      if (shader.stage === 'tess-control') dropBoundingBox(shader);
      if (shader.stage === 'fragment' && shader.language.api !== 'vulkan') clampFragDepth(shader);
      if (feedsRasterizer(context.program, shader)) writeDefaultPointSize(shader, options.pointSize);
      const needs = findNeeds(shader);
      listRequirements(context.layout, shader, needs);
      capabilities.set(shader, needs.capabilities);
    },
    afterLayout: planPushConstants,
    afterOptimize(nir) {
      if (nir.shaders[0].language.api !== 'vulkan') packVaryings(nir, VARYING_LOCATIONS);
    },
    gatherInfo,
    write(shader, context) {
      legalize(shader);
      const { debugNames = true, clampIndices = isForWeb(shader.language) } = options;
      return writeModule(shader, context, {
        debugNames,
        clampIndices,
        capabilities: capabilities.get(shader) ?? new Set(),
      });
    },
  });
}
