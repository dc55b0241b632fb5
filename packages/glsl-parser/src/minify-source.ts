import { checkOptions, createReporter, expectSource, NO_POSITION, type Result } from '@tepui/base';
import { PARSE_OPTION_RULES } from './check-arguments';
import type { Lexer } from './lexer/lexer';
import { needsSpace } from './lexer/spacing';
import { endsLine, Token } from './lexer/token';
import type { Word, Words } from './lexer/words';
import { MacroEdges } from './macro-edges';
import type { ParseOptions } from './parse-options';
import { createReader, type Input, limitSourceSize, openInput } from './preprocessor/context';
import { readFileName } from './preprocessor/include';

/**
 * The rest of a directive, with one space wherever it had any. A macro may only be defined again with the same
 * spacing, and engines find their own directives by pattern, so no more can safely go.
 */
function minifyDirective(lexer: Lexer, words: Words): string {
  let text = '#';
  let previousEnd = lexer.offset;
  for (let code = lexer.next(); !endsLine(code); code = lexer.next()) {
    const isFileName = text === '#include' && readFileName(lexer) !== undefined;
    if (lexer.start > previousEnd && text !== '#') text += ' ';
    text += isFileName ? lexer.text.slice(lexer.start, lexer.offset) : words.list[code].text;
    previousEnd = lexer.offset;
  }
  // A backslash that had space after it must not become a line continuation.
  return text.at(-1) === '\\' ? `${text} ` : text;
}

function minify({ lexer, file }: Input, words: Words): string {
  const keepsLines = file.text.includes('__LINE__');
  const edges = new MacroEdges(lexer, words);
  const parts: string[] = [];
  let line = 1;
  let atLineStart = true;
  // Undefined at the start of a line of the output.
  let previous: Word | undefined;
  let previousEnd = 0;
  const breakLine = (): void => {
    parts.push(previous?.text === '\\' ? ' \n' : '\n');
    line++;
    previous = undefined;
  };

  for (let code = lexer.next(); code !== Token.End; code = lexer.next()) {
    if (code === Token.Newline) {
      atLineStart = true;
      continue;
    }
    if (keepsLines) while (line < file.lineOf(lexer.pos)) breakLine();
    if (code === Token.Hash && atLineStart) {
      if (previous) breakLine();
      parts.push(minifyDirective(lexer, words));
      breakLine();
      edges.passDirective();
      continue;
    }
    const word = words.list[code];
    // What is not GLSL may be a placeholder of some template language, so it keeps its space.
    const isForeign = [word.kind, previous?.kind].some((kind) => kind === Token.Stray || kind === Token.String);
    const mayJoin = edges.mayJoin(word);
    if (previous && lexer.start > previousEnd && (isForeign || mayJoin || needsSpace(previous, word))) parts.push(' ');
    parts.push(word.text);
    previous = word;
    previousEnd = lexer.offset;
    atLineStart = false;
  }
  return parts.join('');
}

/**
 * Drops the comments and spare space of one file, which need not be a whole shader. Directives, every `#if` branch and
 * every name stay, so the result means the same under any defines, prelude or includes.
 */
export function minifySource(
  source: string,
  options: Pick<ParseOptions, 'path' | 'limits'> = {},
): Result<{ code: string }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    expectSource(source);
    checkOptions(options, PARSE_OPTION_RULES);
    const reader = createReader(options, reporter);
    reader.words.hasStrings = true;
    limitSourceSize(reader, source.length, NO_POSITION);
    return { code: minify(openInput(reader, reader.sources.add(options.path ?? '<source>', source)), reader.words) };
  });
}
