export type * from './emit-options';
export * from './glsl/index';
export type * from './layout/layout';
export * from './spirv/index';
export * from './wgsl/index';
