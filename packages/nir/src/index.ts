// The IR, and what can be asked of it

export { rootsOf } from './ir/exports';
export { forEachIncoming } from './ir/jumps';
export type * from './ir/nir';
export {
  type AtomicAction,
  type BuiltinOpcode,
  isBuiltinOpcode,
  OPCODES,
  type Opcode,
  type OpcodeInfo,
  type OperatorOpcode,
} from './ir/opcodes';
export {
  blocksOf,
  constantIndex,
  forEachAccess,
  forEachInShader,
  forEachInstruction,
  globalsAndReferents,
  isControl,
  isDereference,
  isFixedStep,
  isPlace,
  isReadOnly,
  jumpOf,
  mainOf,
  pathOf,
  phisOf,
  rootVariable,
  sameValue,
  someInstruction,
} from './ir/query';
export { validateShader } from './ir/validate';
export { printShader } from './text/print';

// Making NIR, and gathering shader info

export { plainProgramToNir, programToNir } from './from-glsl/program';
export { gatherDrawingInfo, gatherInfo } from './info/gather-info';
export type * from './info/shader-info';

// Tools for writing a pass

export { Builder, holdInLocal } from './ir/builder';
export { Cloner, cloneFunction, cloneShader } from './ir/clone';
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
export { Marks } from './ir/marks';
export {
  beforeReturns,
  mapBlocks,
  prependTo,
  type Rewrite,
  refill,
  resolve,
  resolveArgs,
  rewriteFunction,
  rewriteShader,
} from './ir/rewrite';
export { insertComponents, isSplat } from './ir/vectors';
export { childPlace, leaveInterface } from './passes/varyings/interface';
export { type Piece, piecesOf } from './passes/varyings/pieces';

// The optimiser and its passes

export { findCooperativeMatrices } from './info/cooperative-matrices';
export { hasDerivatives, hasOrderedTextures } from './ir/query';
export {
  type OptimizeOptions,
  optimizeKeepingBranches,
  optimizeProgram,
  optimizeShader,
  type Pass,
  runToFixedPoint,
} from './optimize';
export { lowerBuiltins } from './passes/lower-builtins';
export { lowerGlobalsToParameters } from './passes/lower-globals-to-parameters';
export { lowerLibraryStart } from './passes/lower-library-start';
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
