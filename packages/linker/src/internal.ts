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
export { findReflectionOverflow, reflect } from './reflection/reflect';
export { blockLayout } from './variables';
