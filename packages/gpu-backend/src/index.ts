export type * from './emit-options';
export * from './glsl/index';
export type * from './host-options';
export type * from './layout/layout';
export type * from './library/library';
export * from './spirv/index';
export type { SourceMapV3 } from './text/source-map';
export * from './wgsl/index';
