export type { BuiltinLibrary, BuiltinVariable } from './builtin-library';
export { createConstant, createFunction, createVariable } from './ir/create';
export type * from './ir/ir';
export type * from './ir/shader';
export * from './types/builtin-types';
export * from './types/qualifiers';
export * from './types/type';
