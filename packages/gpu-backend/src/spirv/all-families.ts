import { GPU_FAMILIES } from '../legalize/families';
import { allIntrinsics } from './intrinsics/all';
import { lowerRayVariables } from './lower-ray-variables';
import type { SpirvFamilies } from './module';
import { addStageNeeds, checkStageSupport } from './stage-needs';

export function allFamilies(): SpirvFamilies {
  return {
    intrinsics: allIntrinsics,
    raysAndMeshes: { lowerRayVariables, addStageNeeds, checkStageSupport },
    ...GPU_FAMILIES,
  };
}
