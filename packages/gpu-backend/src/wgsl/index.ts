export { emitWgsl } from './emit-wgsl';
export type { WgslOptions } from './options';
