export { emitWgsl, emitWgslWith } from './emit-wgsl';
export type { WgslFamilies } from './families';
export type { WgslOptions } from './options';
export type * from './stage-function';
