// For sibling packages only. Nothing here is stable.

export {
  type FieldLayout,
  isPerVertex,
  layOut,
  locationCount,
  type MemoryLayout,
  type MemoryPacking,
  roundUp,
} from '@tepui/glsl-ir/internal';
export * from './index';
export { forEachLeaf, forEachMember, type Part } from './reflection/leaves';
export { reflect } from './reflection/reflect';
export { subroutineIndices } from './reflection/reflect-subroutines';
export { interfaceName } from './variables';
export { findStageFault } from './verify-stages';
