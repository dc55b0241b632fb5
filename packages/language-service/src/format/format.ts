import {
  checkOptions,
  createReporter,
  DEFAULT_LIMITS,
  expectSource,
  NO_POSITION,
  type Result,
  refuseUtf16,
  rule,
  SourceMap,
} from '@tepui/base';
import { readSourceTree, type SourceTree, tokensOf } from '@tepui/glsl-parser/source-tree';
import { arrange } from './arrange';
import { checkSyntax } from './check-syntax';
import type { FormatStyle } from './piece';
import { print } from './print';

export interface FormatSourceOptions extends Partial<FormatStyle> {
  /** For diagnostics. */
  path?: string;
}

const LINE_ENDS = { lf: '\n', crlf: '\r\n', cr: '\r' };
const BYTE_ORDER_MARK = '\ufeff';

const OPTION_RULES = {
  path: rule.string,
  indentStyle: rule.oneOf(['space', 'tab']),
  indentSize: rule.integer(0, 16),
  maxLineLength: rule.number,
  endOfLine: rule.oneOf(Object.keys(LINE_ENDS)),
  insertFinalNewline: rule.boolean,
};

function styleFor(source: string, options: FormatSourceOptions): FormatStyle {
  const { indentStyle = 'space', indentSize = 4, maxLineLength = 120, insertFinalNewline = true } = options;
  const { endOfLine = /^[^\n]*\r\n/.test(source) ? 'crlf' : 'lf' } = options;
  return { indentStyle, indentSize, maxLineLength, endOfLine, insertFinalNewline };
}

function listWords({ root }: SourceTree): string[] {
  return tokensOf(root).flatMap(({ leading, spelling }) => [
    ...leading.flatMap((trivia) => {
      if (trivia.kind === 'branch') return listWords(trivia.tree);
      return trivia.kind === 'directive' ? `#${trivia.name} ${trivia.argument.replace(/\s+/g, ' ')}` : [];
    }),
    spelling,
  ]);
}

/**
 * Formats one file, which need not be a whole shader. Only space changes. Text that cannot be parsed gives a diagnostic.
 */
export function formatSource(source: string, options: FormatSourceOptions = {}): Result<{ code: string }> {
  const reporter = createReporter();
  return reporter.guard(() => {
    expectSource(source);
    checkOptions(options, OPTION_RULES);
    if (source.length > DEFAULT_LIMITS.sourceSize)
      reporter.abandon(
        'limit-source-size',
        `the file is longer than ${DEFAULT_LIMITS.sourceSize} characters`,
        NO_POSITION,
      );
    const sources = new SourceMap();
    reporter.locator = sources;
    refuseUtf16(reporter, sources.add(options.path ?? '<source>', source));
    const tree = readSourceTree(source);
    if (!checkSyntax(tree, source, options.path, reporter)) return undefined;

    const style = styleFor(source, options);
    const unit = style.indentStyle === 'tab' ? '\t' : ' '.repeat(style.indentSize);
    const text = print(arrange(tree, source, unit, style.indentSize || 1), style, unit);
    const ended = text !== '' && style.insertFinalNewline ? `${text}\n` : text;
    const code =
      (source.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '') + ended.replaceAll('\n', LINE_ENDS[style.endOfLine]);
    // People save this over their only copy.
    if (listWords(readSourceTree(code)).join('\n') !== listWords(tree).join('\n'))
      throw new Error('formatting would change the tokens');
    return { code };
  });
}
