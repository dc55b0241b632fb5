import { present, type Result } from '@tepui/base';
import { blockOf } from '@tepui/glsl-ir';
import { isForWeb } from '@tepui/glsl-parser';
import { mainOf, type NirShader, type NirVariable, optimizeProgram, packVaryings, type Value } from '@tepui/nir';
import { inlineDerivedConstants } from '../constants/derived-constants';
import type { EmittableProgram, Emitted } from '../emit-options';
import type { Layout } from '../layout/layout';
import { planLayout } from '../layout/plan-layout';
import type { GpuContext } from '../legalize/context';
import { guardFetches } from '../legalize/guard-fetches';
import { lowerAggregateEquality } from '../legalize/lower-aggregate-equality';
import { lowerCoordinates } from '../legalize/lower-coordinates';
import { lowerInstanceId } from '../legalize/lower-instance-id';
import { lowerMatrixArithmetic } from '../legalize/lower-matrix-arithmetic';
import { lowerTextureOperands } from '../legalize/lower-texture-operands';
import { eachShader, emitForGpuWith, type GpuTarget, type TargetPass } from '../legalize/pipeline';
import { mayPackVaryings } from '../legalize/place-slots';
import { closeInterface, lowerBufferAccesses, lowerResources } from '../legalize/shared-passes';
import { splitAggregateAccesses } from '../legalize/split-aggregate-accesses';
import { splitPerVertexBlocks } from '../legalize/split-per-vertex-blocks';
import { feedsRasterizer } from '../legalize/stage-boundaries';
import { hasFetches, surveyShader } from '../legalize/survey';
import { allFamilies } from './all-families';
import { VULKAN } from './capabilities';
import { findNeeds } from './device-features';
import { listRequirements } from './list-requirements';
import { clampFragDepth, dropBoundingBox, writeDefaultPointSize } from './lower-builtin-variables';
import { lowerDiscard } from './lower-discard';
import { lowerFeedback } from './lower-feedback';
import type { SpirvFamilies } from './module';
import type { Needs } from './needs';
import type { SpirvOptions } from './options';
import { planPushConstants } from './plan-push-constants';
import { findFlattenedSizes, warnOfStaticLayouts } from './specialized-resources';
import { checkVersions, statedSpirvVersion, statedVulkanVersion } from './versions';
import { writeModule } from './write-module';

/** What every Vulkan device has. */
const VARYING_LOCATIONS = 16;

const scalesMatrix = ({ op, args }: Value): boolean => op === 'mul' && args.some((arg) => arg.type.kind === 'scalar');

/** Such a variable has a decorated type of its own, which no value has. */
function isInterfaceBlock(variable: NirVariable): boolean {
  return (variable.mode === 'in' || variable.mode === 'out') && blockOf(variable) !== undefined;
}

/** Lowers the operations that SPIR-V lacks. One survey spares each lowering a walk that would find nothing. */
function lowerOperations(shader: NirShader, { families }: GpuContext): void {
  const used = surveyShader(shader);
  if (hasFetches(used) && isForWeb(shader.language)) guardFetches(shader, true);
  lowerTextureOperands(shader, used, families.desktop?.normalizeRectangle);
  lowerAggregateEquality(shader, used);
  lowerMatrixArithmetic(shader, used, scalesMatrix);
}

const isVulkanGlsl = (shader: NirShader): boolean => shader.language.api === 'vulkan';

function needsOf(needs: ReadonlyMap<NirShader, Needs>, shader: NirShader): Needs {
  return present(needs.get(shader), 'no needs were found for a stage');
}

function listPasses(options: SpirvOptions, needs: Map<NirShader, Needs>, families: SpirvFamilies): TargetPass[] {
  return [
    eachShader(splitPerVertexBlocks),
    // Only the members that are read need a copy, now that they are apart.
    eachShader((mesh) => families.raysAndMeshes?.shadowMeshOutputs(mesh), 'mesh'),
    // Functions are copied for each ray query that they are passed, which must be a global by then.
    eachShader((shader) => families.raysAndMeshes?.lowerRayVariables(shader)),
    lowerResources,
    // Transform feedback captures the position as the author wrote it.
    eachShader(lowerFeedback),
    lowerCoordinates,

    // These add variables or need features, which the layout must list.
    eachShader(warnOfStaticLayouts),
    eachShader((shader) => families.invocations?.lowerInvocationGroups(shader)),
    eachShader(lowerInstanceId, 'vertex'),
    eachShader((shader) => (options.demoteOnDiscard ?? !isVulkanGlsl(shader)) && lowerDiscard(shader), 'fragment'),
    eachShader(dropBoundingBox, 'tess-control'),
    eachShader((shader) => !isVulkanGlsl(shader) && clampFragDepth(shader), 'fragment'),
    eachShader(
      (shader, { program }) => feedsRasterizer(program, shader) && writeDefaultPointSize(shader, options.pointSize),
    ),

    // Before the optimiser, so that neither the layout nor the features depend on it.
    eachShader((shader) => needs.set(shader, findNeeds(shader, statedSpirvVersion(options), families))),
    eachShader((shader, { reporter }) => {
      const found = present(needs.get(shader), 'no needs were found');
      families.raysAndMeshes?.checkStageSupport(shader, found, reporter);
      families.memory?.checkSharedBlocks(shader, found, reporter);
      families.invocations?.addInvocationNeeds(found, shader, statedSpirvVersion(options) !== undefined, reporter);
    }),
    eachShader(
      (shader, context) =>
        families.mediump?.wantsHalves(shader, context) && needsOf(needs, shader).capabilities.add('Float16'),
    ),
    ({ layout }) => listRequirements(layout, [...needs.values()], statedVulkanVersion(options)),
    planLayout,
    planPushConstants,

    // The optimiser tidies up after it.
    lowerBufferAccesses,
    ({ program }) => options.optimize !== false && optimizeProgram(program, { inexact: options.inexact }),
    // Before varyings are packed, which would hide those that are texture coordinates.
    (context) =>
      families.mediump?.lowerMediump(context, (shader) => needsOf(needs, shader).capabilities.has('Float16')),
    // Only the varyings that the optimiser has left need room.
    (context) =>
      !isVulkanGlsl(context.program.shaders[0]) &&
      mayPackVaryings(context) &&
      packVaryings(context.program, VARYING_LOCATIONS),
    closeInterface,

    // After the optimiser, which would bring back what these remove.
    eachShader((shader) => inlineDerivedConstants(shader)),
    eachShader((shader) => splitAggregateAccesses(shader, isInterfaceBlock)),
    eachShader((shader) => shader.language.extensions.size > 0 && families.lookups?.lowerLookups(shader)),
    eachShader(lowerOperations),
    eachShader((mesh) => families.raysAndMeshes?.groupMeshBuiltins(mesh), 'mesh'),
    eachShader((shader) => families.narrowScalars?.keepToStorage(shader, needsOf(needs, shader))),
  ];
}

function refuseLibrary(shader: NirShader, { reporter }: GpuContext): void {
  const message = 'a library can be written as WGSL or GLSL, but not as SPIR-V, which needs a whole stage';
  if (shader.exports) reporter.error('unsupported-export', message, mainOf(shader).pos);
}

/** `emitSpirv`, for a program that needs no more than `families`. */
export function emitSpirvWith(
  program: EmittableProgram,
  options: SpirvOptions,
  families: SpirvFamilies,
): Result<Emitted<Uint32Array, Layout>> {
  const needs = new Map<NirShader, Needs>();
  const target: GpuTarget<Uint32Array> = {
    capabilities: VULKAN,
    findConstantsToFix: findFlattenedSizes,
    passes: [
      ({ reporter }) => checkVersions(options, reporter),
      eachShader(refuseLibrary),
      ...listPasses(options, needs, families),
    ],
    write(shader, context) {
      const { debugNames = true, debugLines = false, clampIndices = isForWeb(shader.language) } = options;
      const { capabilities, extensions, version } = needsOf(needs, shader);
      return writeModule(shader, context, {
        version,
        debugNames,
        debugLines,
        clampIndices,
        capabilities,
        extensions,
        families,
      });
    },
  };
  return emitForGpuWith(program, options, target, families);
}

/** Writes a SPIR-V module for Vulkan for each stage. */
export function emitSpirv(program: EmittableProgram, options: SpirvOptions = {}): Result<Emitted<Uint32Array, Layout>> {
  return emitSpirvWith(program, options, allFamilies());
}
