import { GPU_FAMILIES } from '../legalize/families';
import { allIntrinsics } from './intrinsics/all';
import type { SpirvFamilies } from './module';

export function allFamilies(): SpirvFamilies {
  return { intrinsics: allIntrinsics, ...GPU_FAMILIES };
}
