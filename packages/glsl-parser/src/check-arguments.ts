import { checkOptions, expectSource, LIMITS_RULE, type OptionRules, rule } from '@tepui/base';
import { APIS } from './language/availability';
import { STAGES } from './language/stages';
import type { ParseOptions } from './parse-options';

const DEFINITION = rule.satisfying('a string, a number or a boolean', (value) =>
  ['string', 'number', 'boolean'].includes(typeof value),
);

/** One object can serve every call that reads a shader, and can hold the shader's `source` too. */
export const PARSE_OPTION_RULES: OptionRules<
  ParseOptions & Record<'source' | 'resourceLimits' | 'builtins' | 'library', unknown>
> = {
  stage: rule.oneOf(STAGES),
  api: rule.oneOf(APIS),
  path: rule.string,
  defines: rule.recordOf(DEFINITION),
  include: rule.function,
  prelude: rule.string,
  extensions: rule.listOf(rule.string),
  limits: LIMITS_RULE,
  source: rule.ignored,
  resourceLimits: rule.ignored,
  builtins: rule.ignored,
  library: rule.boolean,
};

export function checkParseArguments(source: string, options: ParseOptions): void {
  expectSource(source);
  checkOptions(options, PARSE_OPTION_RULES, ['stage']);
}
