import {
  type InlinePolicy,
  type NirProgram,
  optimizeKeepingBranches,
  type Rewrite,
  rewriteShader,
  someInstruction,
  type Value,
} from '@tepui/nir';
import { planLayout } from '../layout/plan-layout';
import { guardFetchesByCalls } from '../legalize/guard-fetches';
import { guardLoopsAfterDiscard } from '../legalize/guard-loops-after-discard';
import { lowerAggregateEquality } from '../legalize/lower-aggregate-equality';
import { lowerCoordinates } from '../legalize/lower-coordinates';
import { lowerMatrixArithmetic } from '../legalize/lower-matrix-arithmetic';
import { lowerTextureOperands } from '../legalize/lower-texture-operands';
import { eachShader, type TargetPass } from '../legalize/pipeline';
import { closeInterface, lowerBufferAccesses, lowerResources } from '../legalize/shared-passes';
import { hasFetches, surveyShader } from '../legalize/survey';
import { recordAssumedState } from './assumed-state';
import { checkInterfaceSize, checkSizes } from './check-sizes';
import { checkStage } from './check-support';
import { DIVERGENT_DERIVATIVES, differentiatesUnderControl } from './code/divergent-derivatives';
import { joinUniformLoads } from './code/join-uniform-loads';
import { lowerInequality } from './code/lower-inequality';
import { lowerMissingBuiltins } from './code/lower-missing-builtins';
import { lowerNonFiniteInitializers } from './code/lower-non-finite-initializers';
import { lowerOperations } from './code/lower-operations';
import { EQUALITIES, lowerSelfComparison } from './code/lower-self-comparison';
import { lowerSwizzleStores } from './code/lower-swizzle-stores';
import { lowerFeedback } from './drawing/lower-feedback';
import { lowerPointCoord } from './drawing/lower-point-coord';
import { planDrawing } from './drawing/plan-drawing';
import { keepOtherOutputs } from './drawing/write-entries';
import type { WgslFamilies } from './families';
import { fixNames } from './interface/fix-names';
import { lowerDrawParameters } from './interface/lower-draw-parameters';
import { lowerInterface } from './interface/lower-interface';
import { lowerSamplePositions } from './interface/lower-sample-positions';
import { handUniforms, keepUniformsLoose, lowerToFunction } from './interface/lower-to-function';
import { nameEntryPoints } from './interface/name-entry-points';
import { planVaryings } from './interface/plan-varyings';
import { createModule, type Module } from './module';
import type { WgslOptions } from './options';
import { requireFeatures } from './required-features';
import { requireLimits } from './required-limits';
import { describeResources } from './resources/describe-resources';
import { lowerBindingArrays } from './resources/lower-binding-arrays';
import { lowerBufferLayout } from './resources/lower-buffer-layout';
import { splitCombinedSamplers } from './resources/lower-combined-samplers';
import { lowerTextures } from './resources/lower-textures';
import { settleBuffers } from './resources/settle-buffers';
import { shareSamplers } from './resources/share-samplers';

/** WGSL adds and subtracts two matrices, and scales one. */
function isNativeOnMatrices({ op, args }: Value): boolean {
  const hasScalar = args.some((arg) => arg.type.kind === 'scalar');
  return hasScalar ? op === 'mul' : op === 'add' || op === 'sub';
}

/** Lowerings of different opcodes, in one walk. */
function together(rewrites: readonly Rewrite[]): Rewrite {
  return (instruction, b) => {
    for (const rewrite of rewrites) {
      const result = rewrite(instruction, b);
      if (result !== undefined) return result;
    }
    return undefined;
  };
}

/** People read WGSL, and the driver inlines anyway, so only what is as short as its call is inlined. */
const isTiny: InlinePolicy = (_callee, _callCount, size) => size <= 4;

function optimize(program: NirProgram, { keepFunctions, inexact }: WgslOptions): void {
  optimizeKeepingBranches(program, { inexact, inline: keepFunctions === false ? 'small' : isTiny });
}

/** Every override is declared, whether or not the optimiser has left a use of it. */
function declareOverrides({ shader, overrides }: Module): void {
  shader.globals = [...overrides, ...shader.globals.filter((variable) => variable.mode !== 'spec-constant')];
}

/** Lowers operations to others of NIR's. One survey spares each lowering a walk that would find nothing. */
function lowerToSimplerOperations(module: Module, { barriers }: WgslFamilies): void {
  const { shader } = module;
  let used = surveyShader(shader);
  if (used.opcodes.has('barrier')) barriers?.lowerUniformity(module);
  // It makes `isnan`, which is one of the missing built-ins.
  if (EQUALITIES.some((op) => used.opcodes.has(op)) && rewriteShader(shader, lowerSelfComparison))
    used.opcodes.add('isnan');
  // Their bodies can hold any of what is lowered below.
  if (lowerMissingBuiltins(shader, used.opcodes)) used = surveyShader(shader);
  const isFromWebGl2 = shader.language.es && shader.language.version === 300;
  if (hasFetches(used) && (module.options.boundFetches ?? isFromWebGl2)) guardFetchesByCalls(shader);
  lowerTextureOperands(shader, used, module.context.families.desktop?.normalizeRectangle);
  lowerAggregateEquality(shader, used);
  lowerMatrixArithmetic(shader, used, isNativeOnMatrices);
  barriers?.lowerBarriers(shader, used.opcodes);
  if (used.opcodes.has('discard') && used.opcodes.has('loop')) guardLoopsAfterDiscard(shader);
}

/** Replaces operations with WGSL's own, which no shared pass understands. */
function lowerToWgslOperations(module: Module, { storage, laterLookups, laterOperations }: WgslFamilies): void {
  const samplers = splitCombinedSamplers(module);
  rewriteShader(
    module.shader,
    together([
      lowerTextures(module, samplers, laterLookups),
      ...(storage ? [storage.lowerImages(module)] : []),
      ...(laterOperations ? [laterOperations.lowerLaterOperations(module)] : []),
      lowerOperations,
      lowerInequality,
      lowerSwizzleStores,
      joinUniformLoads,
    ]),
  );
}

function allowDivergentDerivatives({ shader, options, directives, differentiating }: Module): void {
  if (shader.stage !== 'fragment') return;
  if (shader.exports || options.stageFunctions) {
    // Any caller may be in non-uniform control flow, and a directive would have to come before all of the host's code.
    for (const fn of shader.functions)
      if (someInstruction(fn.body, ({ info }) => info.convergent)) differentiating.add(fn);
  } else if (differentiatesUnderControl(shader)) directives.add(DIVERGENT_DERIVATIVES);
}

/** The passes that leave nothing that WGSL lacks. They fill `modules` with one for each shader. */
export function listPasses(options: WgslOptions, modules: Module[], families: WgslFamilies): TargetPass[] {
  const { specialization, storage, exactArithmetic, invocations, scalars, mediump } = families;
  const eachModule = (lower: (module: Module, families: WgslFamilies) => void): TargetPass =>
    eachShader((shader, { program }) => lower(modules[program.shaders.indexOf(shader)], families));
  // The options are checked before any pass runs, and not before this.
  const asFunctions =
    (pass: TargetPass): TargetPass =>
    (context) =>
      options.stageFunctions && pass(context);
  const asEntryPoints =
    (pass: TargetPass): TargetPass =>
    (context) =>
      options.stageFunctions || pass(context);
  const passes: (TargetPass | undefined)[] = [
    // It refuses the stages that have `gl_in`.
    eachShader(checkStage),
    families.intrinsics && eachShader(families.intrinsics.checkRaysAndMeshes),
    families.intrinsics && eachShader(families.intrinsics.checkCooperativeMatrices),
    families.rasterization && eachShader(families.rasterization.checkRasterization, 'fragment'),
    storage && eachShader(storage.checkStoreOrder),
    storage && eachShader(storage.checkSharedBlocks),
    families.references && eachShader(families.references.checkReferences),
    families.attributes && eachShader(families.attributes.checkStageAttributes),
    lowerResources,
    // Transform feedback captures the position as the author wrote it.
    asEntryPoints(eachShader(lowerFeedback)),
    lowerCoordinates,

    // These add uniforms, or change what a resource is, which the layout must list.
    invocations && eachShader(invocations.lowerInvocationGroups),
    eachShader(lowerDrawParameters, 'vertex'),
    eachShader(recordAssumedState, 'vertex'),
    eachShader(lowerSamplePositions, 'fragment'),
    storage?.inferResourceUsage,
    planLayout,
    (context) => nameEntryPoints(context, options),

    // These correct the layout's records, or read declarations, before the optimiser can remove any.
    eachShader((shader, context) => modules.push(createModule(shader, context, options))),
    storage && eachShader(storage.describeStorage),
    describeResources,
    settleBuffers,
    eachModule(requireFeatures),
    storage && eachModule(storage.requireImageFeatures),
    invocations && eachModule(invocations.requireInvocationFeatures),
    mediump &&
      eachModule((module) => mediump.wantsHalves(module.shader, module.context) && mediump.requireHalves(module)),
    scalars && eachModule(scalars.planScalars),
    shareSamplers,
    asEntryPoints(planDrawing),
    specialization && eachModule(specialization.lowerSpecialization),

    // The optimiser tidies up after it.
    lowerBufferAccesses,
    ({ program }) => options.optimize !== false && optimize(program, options),
    mediump &&
      ((context) =>
        mediump.lowerMediump(context, (shader) =>
          modules.some((module) => module.shader === shader && mediump.hasHalves(module)),
        )),
    lowerPointCoord,
    // Only the varyings that the optimiser has left need room.
    asEntryPoints(() => planVaryings(modules)),
    asFunctions(keepUniformsLoose),
    closeInterface,

    // What the optimiser has removed is no reason to refuse a shader.
    exactArithmetic && eachModule(exactArithmetic.checkDoubles),
    invocations && eachModule(invocations.lowerInvocations),
    scalars && eachModule(scalars.lowerSizedBuiltins),
    families.intrinsics && eachModule(families.intrinsics.checkIntrinsics),
    // The rest come after the optimiser, which would bring back what they remove.
    storage && eachModule(storage.mergeAliasedBuffers),
    scalars && eachModule(scalars.lowerScalars),
    eachModule(checkSizes),
    exactArithmetic && eachModule((module) => module.hasPrecise && exactArithmetic.fencePrecise(module)),
    eachModule(declareOverrides),
    eachModule(lowerToSimplerOperations),
    // It gives each buffer and texture a variable of its own, to be handed over, retyped or split.
    eachModule(lowerBindingArrays),
    // A parameter needs no padding.
    asFunctions(eachModule(handUniforms)),
    eachModule(lowerBufferLayout),
    eachModule(lowerToWgslOperations),
    eachModule(keepOtherOutputs),
    // Any pass above can add a use of a built-in input.
    asEntryPoints(eachModule(lowerInterface)),
    asFunctions(eachModule(lowerToFunction)),
    eachModule(checkInterfaceSize),
    eachModule(fixNames),
    eachShader(lowerNonFiniteInitializers),
    // These two look at the code as it will be written.
    eachModule(allowDivergentDerivatives),
    () => requireLimits(modules),
  ];
  return passes.filter((pass) => pass !== undefined);
}
