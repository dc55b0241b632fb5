import { GPU_FAMILIES } from '../legalize/families';
import { lowerInvocationGroups } from '../legalize/lower-invocation-groups';
import { groupMeshBuiltins } from './group-mesh-builtins';
import { allIntrinsics } from './intrinsics/all';
import { addMatrixNeeds, writeMatrixOperation } from './intrinsics/cooperative-matrices';
import { lowerLookups } from './intrinsics/lookups';
import { addInvocationNeeds } from './invocation-needs';
import { lowerRayVariables } from './lower-ray-variables';
import { addMemoryNeeds, checkSharedBlocks } from './memory-needs';
import type { SpirvFamilies } from './module';
import { addForNarrowScalars, keepToStorage } from './narrow-scalars';
import { addForRasterization } from './rasterization';
import { shadowMeshOutputs } from './shadow-mesh-outputs';
import { addStageNeeds, checkStageSupport } from './stage-needs';

export function allFamilies(): SpirvFamilies {
  return {
    intrinsics: allIntrinsics,
    raysAndMeshes: { lowerRayVariables, shadowMeshOutputs, groupMeshBuiltins, addStageNeeds, checkStageSupport },
    narrowScalars: { addForNarrowScalars, keepToStorage },
    invocations: { lowerInvocationGroups, addInvocationNeeds },
    rasterization: { addForRasterization },
    memory: { addMemoryNeeds, checkSharedBlocks },
    matrices: { addMatrixNeeds, writeMatrixOperation },
    lookups: { lowerLookups },
    ...GPU_FAMILIES,
  };
}
