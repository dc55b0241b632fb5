import { addStageNeeds, checkStageSupport } from './stage-needs';
import { lowerRayVariables } from './lower-ray-variables';
import { GPU_FAMILIES } from '../legalize/families';
import { allIntrinsics } from './intrinsics/all';
import type { SpirvFamilies } from './module';

export function allFamilies(): SpirvFamilies {
  return { intrinsics: allIntrinsics, raysAndMeshes: { lowerRayVariables, addStageNeeds, checkStageSupport }, ...GPU_FAMILIES };
}
