export { programToNir } from './from-glsl/program';
export { gatherInfo } from './info/gather-info';
export type * from './info/shader-info';
export { Builder } from './ir/builder';
export { cloneFunction, cloneShader } from './ir/clone';
export {
  copyNode,
  copyVariable,
  createConst,
  createNirFunction,
  createNirVariable,
  createNode,
  createParam,
  createPhi,
  filledConst,
  retypeVariable,
} from './ir/create';
export type * from './ir/nir';
export { type BuiltinOpcode, OPCODES, type Opcode, type OpcodeInfo, type OperatorOpcode } from './ir/opcodes';
export * from './ir/query';
export { type Rewrite, rewriteFunction, rewriteShader } from './ir/rewrite';
export { validateShader } from './ir/validate';
export { lowerBuiltins } from './passes/lower-builtins';
export { printShader } from './text/print';
