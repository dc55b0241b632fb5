import type { Result } from '@tepui/base';
import { createReporter, type Reporter } from '@tepui/base';
import { type Vocabulary, WHOLE_VOCABULARY } from './language/vocabulary';
import type { ParsedShader, ParseOptions, ParseSetting } from './parse-options';
import { Cursor } from './parser/cursor';
import { parseUnit } from './parser/unit';
import { runPreprocessorIn } from './preprocessor/run';

/** `parseWith`, for a shader that needs no more than `vocabulary`. */
export function parseIn(
  vocabulary: Vocabulary,
  source: string,
  options: ParseOptions,
  reporter: Reporter,
  setting?: ParseSetting,
): ParsedShader | undefined {
  const { errorCount } = reporter;
  const preprocessed = runPreprocessorIn(vocabulary, source, options, reporter, setting);
  // What a failed directive or macro call leaves behind would only give errors that follow from it.
  if (reporter.errorCount > errorCount) return undefined;
  const ast = parseUnit(new Cursor(preprocessed, reporter), preprocessed.directives);
  if (reporter.errorCount > errorCount) return undefined;
  const { language, sources, resolved, firstQuestion: first } = preprocessed;
  const { api, extensions } = options;
  const original = { source, options, sources, resolved };
  return {
    ast,
    language,
    locator: sources,
    helpForAbsent: vocabulary.helpForAbsent,
    questions: { first, api, extensions, original },
  };
}

/** Parses into a caller's reporter, which it points at the shader's text. After any error there is no tree. */
export function parseWith(
  source: string,
  options: ParseOptions,
  reporter: Reporter,
  setting?: ParseSetting,
): ParsedShader | undefined {
  return parseIn(WHOLE_VOCABULARY, source, options, reporter, setting);
}

/** Preprocesses and parses one shader. It checks the syntax only: names and types are not looked at. */
export function parse(source: string, options: ParseOptions): Result<ParsedShader> {
  const reporter = createReporter(options);
  return reporter.guard(() => parseWith(source, options, reporter));
}
