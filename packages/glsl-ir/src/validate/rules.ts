/**
 * The rules that `validateIr` applies, one node at a time, for code that checks a tree as it builds it. Each looks at
 * the node's own operands only, and throws an `InvalidIr`.
 */
export * from './declaration-rules';
export * from './expression-rules';
export { InvalidIr } from './invalid-ir';
export * from './statement-rules';
