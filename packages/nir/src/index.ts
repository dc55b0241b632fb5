export { programToNir } from './from-glsl/program';
export { gatherInfo } from './info/gather-info';
export type * from './info/shader-info';
export { Builder } from './ir/builder';
export { cloneShader } from './ir/clone';
export {
  createConst,
  createNirFunction,
  createNirVariable,
  createParam,
  createPhi,
} from './ir/create';
export type * from './ir/nir';
export { type BuiltinOpcode, OPCODES, type Opcode, type OpcodeInfo, type OperatorOpcode } from './ir/opcodes';
export { blocksOf, forEachInstruction, isControl, isPlace, mainOf, rootVariable } from './ir/query';
export { type Rewrite, rewriteFunction, rewriteShader } from './ir/rewrite';
export { validateShader } from './ir/validate';
export { type OptimizeOptions, optimizeProgram, optimizeShader, type Pass, runToFixedPoint } from './optimize';
export { lowerBuiltins } from './passes/lower-builtins';
export { lowerOutputsToTemporaries } from './passes/lower-outputs-to-temporaries';
export { optControlFlow } from './passes/opt-control-flow';
export { optCse } from './passes/opt-cse';
export { optDeadCode } from './passes/opt-dead-code';
export { optGlobals } from './passes/opt-globals';
export { type InlinePolicy, optInline } from './passes/opt-inline';
export { optSelect } from './passes/opt-select';
export { optSimplify } from './passes/opt-simplify';
export { optSplitVariables } from './passes/opt-split-variables';
export { optUnroll } from './passes/opt-unroll';
export { optVarsToSsa } from './passes/opt-vars-to-ssa';
export { optVaryings } from './passes/opt-varyings';
export { packVaryings } from './passes/pack-varyings';
export { printShader } from './text/print';
