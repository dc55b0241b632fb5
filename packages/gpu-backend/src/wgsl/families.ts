import { gatherInfo } from '@tepui/nir';
import { NIR_INPUT } from '../check-arguments';
import { translateWithConstants } from '../constants/fix-constants';
import { listConstants } from '../constants/list-constants';
import { planAtomicCounter } from '../layout/plan-atomic-counters';
import { lowerAtomicCounters } from '../legalize/lower-atomic-counters';
import { lowerFtransform } from '../legalize/lower-compatibility-builtins';
import { lowerCompatibilityVaryings } from '../legalize/lower-compatibility-varyings';
import { lowerInvocationGroups } from '../legalize/lower-invocation-groups';
import { normalizeRectangle } from '../legalize/lower-texture-operands';
import { refuseHandles } from '../legalize/refuse-gl-only';
import { separateAttributes } from '../legalize/separate-attributes';
import { lowerMediump, wantsHalves } from '../mediump/lower-mediump';
import { lowerUniformity } from './barriers/lower-uniformity';
import { checkRasterization } from './check-rasterization';
import {
  checkCooperativeMatrices,
  checkDoubles,
  checkIntrinsics,
  checkRaysAndMeshes,
  checkReferences,
  checkSharedBlocks,
  checkStageAttributes,
  checkStoreOrder,
} from './check-support';
import { fencePrecise } from './code/fence-precise';
import { lowerBarriers } from './code/lower-barriers';
import { lowerLaterOperations } from './code/lower-later-operations';
import { findUnoverridable, indexesOverriddenArray, lowerSpecialization } from './code/lower-specialization';
import { lowerInvocations, requireInvocationFeatures } from './invocations/lower-invocations';
import { describeStorage, requireImageFeatures } from './resources/describe-storage';
import { lowerImages } from './resources/lower-images';
import { LATER_LOOKUPS } from './resources/lower-textures';
import { mergeAliasedBuffers } from './resources/merge-aliased-buffers';
import { inferResourceUsage } from './resources/resource-usage';
import { hasHalves, requireHalves } from './scalars/halves';
import { lowerScalars, lowerSizedBuiltins, planScalars } from './scalars/lower-scalars';

/** Storage buffers, images, atomic counters, and the other resources that only later versions can bind. */
const storage = {
  checkStoreOrder,
  checkSharedBlocks,
  inferResourceUsage,
  describeStorage,
  requireImageFeatures,
  planAtomicCounter,
  lowerAtomicCounters,
  mergeAliasedBuffers,
  lowerImages,
};
const desktop = { separateAttributes, normalizeRectangle };
const attributes = { checkStageAttributes };
const laterOperations = { lowerLaterOperations };
const barriers = { lowerUniformity, lowerBarriers };
const rasterization = { checkRasterization };
/** Doubles and `precise`. */
const exactArithmetic = { checkDoubles, fencePrecise };

/** The passes for programs beyond ES 3.00, the shared ones included. `listPasses` says where each runs. */
export const WGSL_FAMILIES = {
  nirInput: NIR_INPUT,
  specialization: {
    translateWithConstants,
    listConstants,
    findUnoverridable,
    lowerSpecialization,
    indexesOverriddenArray,
  },
  laterStages: { gatherInfo },
  desktop,
  compatibility: { lowerFtransform, lowerCompatibilityVaryings },
  storage,
  intrinsics: { checkIntrinsics, checkRaysAndMeshes, checkCooperativeMatrices },
  invocations: { lowerInvocationGroups, requireInvocationFeatures, lowerInvocations },
  mediump: { wantsHalves, lowerMediump, requireHalves, hasHalves },
  scalars: { planScalars, lowerSizedBuiltins, lowerScalars },
  attributes,
  references: { checkReferences },
  bindless: { refuseHandles },
  rasterization,
  laterLookups: LATER_LOOKUPS,
  laterOperations,
  barriers,
  exactArithmetic,
};

/** Those that an entry point hands to the back end. Linked programs of ES 1.00 and 3.00 need none. */
export type WgslFamilies = Partial<typeof WGSL_FAMILIES>;

/** For vertex and fragment shaders of Vulkan GLSL 4.50, without specialisation or an extension that has a family. */
export const PLAIN_VULKAN_WGSL_FAMILIES: WgslFamilies = {
  desktop,
  storage,
  attributes,
  rasterization,
  laterLookups: LATER_LOOKUPS,
  laterOperations,
  barriers,
  exactArithmetic,
};
