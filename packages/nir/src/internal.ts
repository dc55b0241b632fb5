// For sibling packages only. Nothing here is stable.
export * from './index';
export { gatherCommonInfo } from './info/gather-info';
export { holdInLocal } from './ir/builder';
export { Cloner, cloneFunction } from './ir/clone';
export { copyNode, copyVariable, createNode, filledConst, retypeVariable } from './ir/create';
export { forEachIncoming, incoming, mergesOf } from './ir/jumps';
export { isBuiltinOpcode } from './ir/opcodes';
export {
  constantIndex,
  forEachAccess,
  forEachInShader,
  isFixedStep,
  isReadOnly,
  jumpOf,
  pathOf,
  phisOf,
  sameValue,
  someInstruction,
} from './ir/query';
export { beforeReturns, mapBlocks, prependTo, resolve, resolveArgs } from './ir/rewrite';
export { insertComponents, isSplat, type Run } from './ir/vectors';
export { corePasses, optimizeWith } from './optimize';
export { inlineSmall } from './passes/opt-inline';
export { childPlace, makePrivate as leaveInterface } from './passes/varyings/interface';
export { type Piece, piecesOf } from './passes/varyings/pieces';
