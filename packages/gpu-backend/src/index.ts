export type * from './emit-options';
export * from './glsl/index';
export type * from './host-options';
export type * from './layout/layout';
export type * from './library/library';
export { disassembleSpirv, emitSpirv, type SpirvOptions, type SpirvVersion, type TargetEnv } from './spirv/index';
export type { SourceMapV3 } from './text/source-map';
export { emitWgsl, type WgslOptions } from './wgsl/index';
export type * from './wgsl/stage-function';
