/// <reference path="../grammar-file.d.ts" />
import {
  checkOptions,
  DEFAULT_LIMITS,
  expectSource,
  NO_POSITION,
  Reporter,
  type Result,
  rule,
  SourceMap,
} from '@tepui/base';
import { type Grammar, grammar, type Semantics } from 'ohm-js';
import type { NirShader } from '../ir/nir';
import { validateShader } from '../ir/validate';
import grammarText from './nir.ohm';
import { codeActions } from './read-code';
import { declarationActions } from './read-declarations';
import { Reader } from './reader';

/** Ohm takes many stack frames for each level of brackets. */
const DEEPEST_NESTING = 64;

let loaded: { nir: Grammar; semantics: Semantics } | undefined;

function load(): NonNullable<typeof loaded> {
  const nir = grammar(grammarText);
  return {
    nir,
    semantics: nir.createSemantics().addOperation('read(reader)', { ...declarationActions, ...codeActions }),
  };
}

function checkNesting(text: string, reporter: Reporter): void {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > DEEPEST_NESTING)
      reporter.abandon('limit-nesting-depth', `brackets are nested more than ${DEEPEST_NESTING} deep`, index);
  }
}

/** Reads and validates the text that `printShader` writes. */
export function parseShader(source: string, options: { path?: string } = {}): Result<{ shader: NirShader }> {
  const locator = new SourceMap();
  const reporter = new Reporter(locator, DEFAULT_LIMITS.diagnostics);
  return reporter.guard(() => {
    expectSource(source);
    checkOptions(options, { path: rule.string });
    const { text } = locator.add(options.path ?? '<nir>', source);
    checkNesting(text, reporter);
    loaded ??= load();
    const match = loaded.nir.match(text);
    if (match.failed())
      return reporter.abandon(
        'syntax-error',
        `expected ${match.getExpectedText()}`,
        match.getRightmostFailurePosition(),
      );
    const shader: NirShader = loaded.semantics(match).read(new Reader(reporter, DEFAULT_LIMITS.typeSize));
    shader.locator = locator;
    for (const problem of validateShader(shader)) reporter.error('invalid-nir', problem, NO_POSITION);
    return { shader };
  });
}
