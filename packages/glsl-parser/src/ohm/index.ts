export type { AstActions, AstBuilder } from './actions';
export { createOhmParser, type GrammarExtension, glslGrammar, type OhmParser, parseWithOhm } from './parser';
