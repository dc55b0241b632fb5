/// <reference path="./grammar-file.d.ts" />

import { createReporter, NO_POSITION, type Result } from '@tepui/base';
import { type Grammar, type Node as Match, grammar as readGrammar, type Semantics } from 'ohm-js';
import type { Node, TopLevel, TranslationUnit } from '../ast';
import { reportUnexpected } from '../lexer/describe-token';
import type { ParsedShader, ParseOptions } from '../parse-options';
import { Cursor } from '../parser/cursor';
import type { PlacedDirective } from '../preprocessor/context';
import { runPreprocessor } from '../preprocessor/run';
import { childrenOf } from '../visit';
import { type AstActions, type AstBuilder, glslActions } from './actions';
import grammarText from './glsl.ohm';
import { MarkedText } from './marked-text';

export type OhmParser = (source: string, options: ParseOptions) => Result<ParsedShader>;

export interface GrammarExtension {
  /** The source of an Ohm grammar that inherits from `Glsl`, such as `Mine <: Glsl { ... }`. */
  grammar: string;
  /** Actions for the rules that it adds or changes. They give nodes of the ordinary tree. */
  actions: (builder: AstBuilder) => AstActions;
}

let baseGrammar: Grammar | undefined;

/** The grammar of preprocessed GLSL. It is compiled on first use. */
export function glslGrammar(): Grammar {
  baseGrammar ??= readGrammar(grammarText);
  return baseGrammar;
}

function buildUnit(
  unit: Match,
  text: MarkedText,
  cursor: Cursor,
  directives: readonly PlacedDirective[],
): TranslationUnit {
  const items: TopLevel[] = [];
  let placed = 0;
  for (const external of unit.child(0).children) {
    const after = text.tokenFrom(external.source.endIdx);
    while (placed < directives.length && directives[placed].at < after) items.push(directives[placed++].node);
    items.push(external.ast());
  }
  while (placed < directives.length) items.push(directives[placed++].node);
  return { kind: 'unit', pos: 0, end: cursor.end, items };
}

/** Later layers rely on the bound, whichever parser made the tree. */
function limitHeight(node: Node, cursor: Cursor, depth: number): void {
  const limit = cursor.limits.treeDepth;
  if (depth > limit) cursor.reporter.abandon('limit-tree-depth', `the tree is more than ${limit} deep`, node.pos);
  for (const child of childrenOf(node)) limitHeight(child, cursor, depth + 1);
}

/** A parser with the options and results of `parse`, driven by the grammar or by an extension of it. */
export function createOhmParser(extension?: GrammarExtension): OhmParser {
  const grammar = extension ? readGrammar(extension.grammar, { Glsl: glslGrammar() }) : glslGrammar();
  // Making semantics is slow, so one set serves every call, and reads the text of the call in progress from here.
  let current: MarkedText | undefined;
  const builder: AstBuilder = {
    build: (match) => match.ast(),
    span: (first, last = first) =>
      current?.span(first.source.startIdx, last.source.endIdx) ?? { pos: NO_POSITION, end: NO_POSITION },
  };
  const semantics: Semantics = grammar.createSemantics();
  semantics.addOperation('ast', { ...glslActions(builder), ...extension?.actions(builder) });

  const parseTokens = (cursor: Cursor, directives: readonly PlacedDirective[]): TranslationUnit | undefined => {
    const text = new MarkedText(cursor);
    const match = grammar.match(text.text, 'Unit');
    if (match.failed()) {
      const { data, words, reporter } = cursor;
      const at = text.tokenAt(match.getRightmostFailurePosition());
      reportUnexpected(reporter, 'syntax-error', match.getExpectedText(), words[data[at]], data[at + 1], data[at + 2]);
      return undefined;
    }
    current = text;
    // Ohm types the root as a bare dictionary, although it is a node like any other.
    const unit = buildUnit(semantics(match) as Match, text, cursor, directives);
    limitHeight(unit, cursor, 0);
    return unit;
  };

  return (source, options) => {
    const reporter = createReporter(options);
    return reporter.guard(() => {
      const preprocessed = runPreprocessor(source, options, reporter);
      if (reporter.errorCount > 0) return undefined;
      try {
        const ast = parseTokens(new Cursor(preprocessed, reporter), preprocessed.directives);
        return ast && { ast, language: preprocessed.language, locator: preprocessed.sources };
      } catch (error) {
        // Ohm recurses through every rule at each level, and has no bound of its own.
        if (!(error instanceof RangeError)) throw error;
        return reporter.abandon('limit-nesting-depth', 'the code is nested too deep for the Ohm parser', NO_POSITION);
      } finally {
        current = undefined;
      }
    });
  };
}

let baseParser: OhmParser | undefined;

/** Gives the same verdict and tree as `parse`, far more slowly, and stops at the first syntax error. */
export function parseWithOhm(source: string, options: ParseOptions): Result<ParsedShader> {
  baseParser ??= createOhmParser();
  return baseParser(source, options);
}
