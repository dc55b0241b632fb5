import type { LinkerFamilies } from './context';
import { captureByQualifiers } from './feedback/by-qualifiers';
import { checkCaptures } from './feedback/captures';
import { checkSharedAndCounters } from './limits/check-shared-and-counters';
import { checkTotalOutput } from './limits/check-varyings';
import { compareAliases } from './locations/aliases';
import { checkDoubleAttributes } from './locations/api-interfaces';
import { checkAtomicCounters, checkUniformLocations } from './locations/uniforms';
import { compareImplicitSizes, compareInitializers } from './match/declarations';
import { checkPerVertexBetweenStages } from './match/per-vertex';
import { shareBindings } from './match/resources';
import { checkColorInterpolation, checkVaryingStream } from './match/varying-rules';
import { copyShader } from './merge/ir-copier';
import { mergeShaders } from './merge/merge-shaders';
import { sizePerVertexArrays } from './merge/resize-arrays';
import { reflectSpecializationConstants } from './reflection/reflect-constants';
import { reflectSubroutines } from './reflection/reflect-subroutines';
import { addCounter } from './reflection/reflect-uniforms';
import { checkRequiredLayouts, checkStreams, checkSubroutines } from './stage/check-later-features';
import { checkPayloads } from './stage/check-payloads';
import { checkPositionWritten } from './stage/check-stage';
import { refuseMixedStages } from './stage/check-stage-set';

const explicitLayouts = {
  checkCaptures,
  compareAliases,
  shareBindings,
  checkUniformLocations,
  checkAtomicCounters,
  captureByQualifiers,
};
const desktop = {
  compareImplicitSizes,
  compareInitializers,
  copyShader,
  checkDoubleAttributes,
  checkPositionWritten,
  checkColorInterpolation,
};

/** The rules of every version of GLSL. */
export const LINKER_FAMILIES: Required<LinkerFamilies> = {
  laterStages: {
    refuseMixedStages,
    checkVaryingStream,
    checkTotalOutput,
    checkSharedAndCounters,
    sizePerVertexArrays,
    checkRequiredLayouts,
    checkStreams,
    checkPerVertexBetweenStages,
  },
  explicitLayouts,
  counters: { addCounter },
  payloads: { checkPayloads },
  severalShaders: { mergeShaders },
  desktop,
  subroutines: { checkSubroutines, reflectSubroutines },
  specialization: { reflectSpecializationConstants },
};

/** For vertex and fragment shaders of Vulkan GLSL 4.50, without specialisation or an extension that has a family. */
export const PLAIN_VULKAN_LINKER_FAMILIES: LinkerFamilies = { explicitLayouts, desktop };
