export { emitWgsl, emitWgslWith } from './emit-wgsl';
export { PLAIN_VULKAN_WGSL_FAMILIES, type WgslFamilies } from './families';
export type { WgslOptions } from './options';
export type * from './stage-function';
