export { link } from './link';
export type { LinkOptions, TransformFeedbackOptions } from './link-options';
export type * from './program';
export { forEachLeaf, forEachMember, type Part } from './reflection/leaves';
export { reflect } from './reflection/reflect';
export { subroutineIndices } from './reflection/reflect-subroutines';
export type * from './reflection/reflection';
export { interfaceName } from './variables';
export { findStageFault } from './verify-stages';
