export type { BuiltinLibrary, BuiltinVariable } from './builtin-library';
export { type FunctionHeader, IrBuilder, type Operand, type SignatureFinder } from './ir/builder';
export { createConstant, createFunction, createVariable } from './ir/create';
export type * from './ir/ir';
export type * from './ir/shader';
export { walkExpression, walkStatements } from './ir/walk';
export * from './types/builtin-types';
export * from './types/qualifiers';
export * from './types/type';
