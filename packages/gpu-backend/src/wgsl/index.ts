export { emitWgsl } from './emit-wgsl';
export type { WgslOptions } from './options';
export type * from './stage-function';
