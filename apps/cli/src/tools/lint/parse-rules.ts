import { didYouMean } from '@tepui/base';
import { LINT_LEVELS, LINT_RULES, type LintLevels } from '@tepui/language-service';
import { InputError } from '@tepui/shader-build/files/input-error';

/** What `--rule` has been given: each is `CODE` or `CODE=LEVEL`. */
export function parseRules(given: readonly string[]): LintLevels {
  const codes: string[] = LINT_RULES.map(({ code }) => code);
  const entries = given.map((text) => {
    const [code, word = 'warning'] = text.split('=');
    const level = LINT_LEVELS.find((each) => each === word);
    if (!codes.includes(code))
      throw new InputError(
        `there is no rule '${code}'; ${didYouMean(code, codes) ?? `the rules are ${codes.join(', ')}`}`,
      );
    if (!level) throw new InputError(`there is no level '${word}'; the levels are ${LINT_LEVELS.join(', ')}`);
    return [code, level];
  });
  return Object.fromEntries(entries);
}
