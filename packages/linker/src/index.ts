// Linking

export { PLAIN_VULKAN_LINKER_FAMILIES } from './all-families';
export { expectProgram } from './check-arguments';
export type { LinkerFamilies } from './context';
export { link, linkWith } from './link';
export type { LinkOptions, TransformFeedbackOptions } from './link-options';
export type * from './program';
export { type ConstantValues, specialize } from './specialize/specialize';
export { interfaceName } from './variables';

// Reflection

export { forEachLeaf, forEachMember, type Part } from './reflection/leaves';
export { reflect } from './reflection/reflect';
export { subroutineIndices } from './reflection/reflect-subroutines';
export type * from './reflection/reflection';
export { findLinkFault } from './relink';
export { findStageFault } from './verify-stages';
