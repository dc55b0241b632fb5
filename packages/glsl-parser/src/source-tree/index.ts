export { readSourceTree } from './read';
export type * from './tree';
export { isSourceToken, printSourceTree, tokensOf } from './tree';
