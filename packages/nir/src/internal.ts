// For sibling packages only. Nothing here is stable.
export { emptyInfo } from './info/shader-info';
export { isBuiltinOpcode } from './ir/opcodes';
export { mapBlocks, replaceUses, resolve, resolveArgs } from './ir/rewrite';
export { higherPrecision, inheritedPrecision, numericTypeOf } from './ir/typing';
