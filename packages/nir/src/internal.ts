// For sibling packages only. Nothing here is stable.
export { Cloner, cloneFunction } from './ir/clone';
export { copyNode, copyVariable, createNode, filledConst, retypeVariable } from './ir/create';
export { incoming, mergesOf } from './ir/jumps';
export { constantIndex, isFixedStep, isReadOnly, jumpOf, pathOf, sameValue, someInstruction } from './ir/query';
export { mapBlocks, resolve, resolveArgs } from './ir/rewrite';
export { higherPrecision, numericTypeOf } from './ir/typing';
export { insertComponents, isSplat, type Run } from './ir/vectors';
