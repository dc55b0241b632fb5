// For sibling packages only. Nothing here is stable.
export { emptyInfo } from './info/shader-info';
export { Cloner, cloneFunction } from './ir/clone';
export { copyNode, copyVariable, createNode, filledConst, retypeVariable } from './ir/create';
export { filterPhis, findJumps, incoming, type Merge, mergesOf } from './ir/jumps';
export { isBuiltinOpcode } from './ir/opcodes';
export {
  constantIndex,
  countInstructions,
  isFixedStep,
  isReadOnly,
  jumpOf,
  pathOf,
  sameValue,
  someInstruction,
  weightOf,
} from './ir/query';
export { mapBlocks, replaceUses, resolve, resolveArgs } from './ir/rewrite';
export { higherPrecision, inheritedPrecision, numericTypeOf } from './ir/typing';
export { buildVector, insertComponents, isSplat, type Run, traceComponent } from './ir/vectors';
export { hasSimpleReturns, lowerEarlyReturns } from './passes/lower-early-returns';
