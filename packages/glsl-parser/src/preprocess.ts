import type { Result, SourceMap } from '@tepui/base';
import { createReporter } from '@tepui/base';
import type { ExtensionDirective, PragmaDirective } from './ast';
import { type Language, versionDirective } from './language/language';
import { needsSpace } from './lexer/spacing';
import { Token } from './lexer/token';
import { STRIDE } from './lexer/token-list';
import type { Word } from './lexer/words';
import type { ParseOptions } from './parse-options';
import { type Preprocessed, runPreprocessor } from './preprocessor/run';

export interface PreprocessedShader {
  /** A shader that stands alone: its only directives are `#version`, `#extension` and `#pragma`. */
  code: string;
  language: Language;
}

function printDirective(node: ExtensionDirective | PragmaDirective, sources: SourceMap): string {
  if (node.kind === 'extension') return `#extension ${node.name} : ${node.behavior}`;
  const { text, base } = sources.fileAt(node.pos);
  return text.slice(node.pos - base, node.end - base);
}

/** The tokens of a macro's body all have the span of its call, so their spacing goes by habit. */
function wantsSpaceInMacro(left: Word, right: Word): boolean {
  if (['(', '[', '.'].includes(left.text) || [')', '[', ']', '.', ',', ';'].includes(right.text)) return false;
  return right.kind !== Token.LeftParen || left.kind !== Token.Identifier;
}

function print({ language, output, words, directives, sources }: Preprocessed): string {
  const { data } = output;
  const parts = [versionDirective(language)];
  let placed = 0;
  let previous: Word | undefined;
  let previousLine = '';
  for (let at = 0; ; at += STRIDE) {
    for (; directives[placed]?.at === at; placed++) {
      parts.push('\n', printDirective(directives[placed].node, sources));
      previous = undefined;
    }
    const word = words.list[data[at]];
    if (word.kind === Token.End) return `${parts.join('')}\n`;
    const pos = data[at + 1];
    const file = sources.fileAt(pos);
    const line = `${file.base}:${file.lineOf(pos)}`;
    if (!previous || line !== previousLine) {
      parts.push('\n', /^[ \t]{0,64}/.exec(file.lineText(file.lineOf(pos)) ?? '')?.[0] ?? '');
    } else {
      const isCopied = pos >= data[at - 1] && pos - data[at - 1] <= 1;
      const wantsSpace = isCopied ? pos > data[at - 1] : wantsSpaceInMacro(previous, word);
      if (wantsSpace || needsSpace(previous, word)) parts.push(' ');
    }
    parts.push(word.text);
    previous = word;
    previousLine = line;
  }
}

/** Obeys the directives of a shader and expands its macros, keeping its lines and their indentation. */
export function preprocess(source: string, options: ParseOptions): Result<PreprocessedShader> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    const preprocessed = runPreprocessor(source, options, reporter);
    return { code: print(preprocessed), language: preprocessed.language };
  });
}
