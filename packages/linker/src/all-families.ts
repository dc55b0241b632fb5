import type { LinkerFamilies } from './context';
import { captureByQualifiers } from './feedback/by-qualifiers';
import { checkDoubleAttributes } from './locations/api-interfaces';
import { checkAtomicCounters, checkUniformLocations } from './locations/uniforms';
import { checkPerVertexBetweenStages } from './match/per-vertex';
import { shareBindings } from './match/resources';
import { checkColorInterpolation } from './match/varying-rules';
import { copyShader } from './merge/ir-copier';
import { mergeShaders } from './merge/merge-shaders';
import { sizePerVertexArrays } from './merge/resize-arrays';
import { reflectSpecializationConstants } from './reflection/reflect-constants';
import { reflectSubroutines } from './reflection/reflect-subroutines';
import { checkRequiredLayouts, checkStreams, checkSubroutines } from './stage/check-later-features';
import { checkPayloads } from './stage/check-payloads';
import { checkPositionWritten } from './stage/check-stage';

/** The rules of every version of GLSL. */
export const LINKER_FAMILIES: Required<LinkerFamilies> = {
  laterStages: { sizePerVertexArrays, checkRequiredLayouts, checkStreams, checkPerVertexBetweenStages },
  explicitLayouts: { shareBindings, checkUniformLocations, checkAtomicCounters, captureByQualifiers },
  payloads: { checkPayloads },
  severalShaders: { mergeShaders },
  desktop: { copyShader, checkDoubleAttributes, checkPositionWritten, checkColorInterpolation },
  subroutines: { checkSubroutines, reflectSubroutines },
  specialization: { reflectSpecializationConstants },
};
