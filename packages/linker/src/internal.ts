// For sibling packages only. Nothing here is stable.
export { isPerVertex, locationCount } from './layout/location-count';
export { type FieldLayout, layOut, type MemoryLayout, type MemoryPacking, roundUp } from './layout/memory-layout';
