import type { Position } from '@tepui/base';
import { suggestName } from '@tepui/base';
import { endsLine, Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import { readElseOrEnd, readIf } from './conditionals';
import { type Preprocessor, readLine, rejectDirective } from './context';
import { readDefine, readUndef } from './define';
import { DirectiveEvaluator } from './evaluate';
import { expandLine } from './expand';
import { readExtension } from './extension';
import { readInclude } from './include';

const DIRECTIVES = 'define undef if ifdef ifndef elif else endif error pragma extension version line include';

export function readLineDirective(pp: Preprocessor): void {
  const { input, language } = pp;
  const evaluator = new DirectiveEvaluator(pp, expandLine(pp, readLine(input.lexer), 'closed'));
  const line = evaluator.expression();
  // A quoted file name has no number to give `__FILE__`.
  if (!pp.allowsLineNames || !evaluator.word.text.startsWith('"')) {
    if (evaluator.word.kind !== Token.Newline) input.fileNumber = evaluator.expression();
    evaluator.expectEnd();
  }
  // Before GLSL 3.30 the number is that of the directive's own line, and since then that of the next.
  const numbersNextLine = language.es || language.version >= 330;
  input.lineShift = line - input.file.lineOf(input.lexer.pos) - (numbersNextLine ? 1 : 0);
}

function readPragma(pp: Preprocessor, pos: Position): void {
  let { end } = pp.input.lexer;
  const line = readLine(pp.input.lexer);
  const tokens: string[] = [];
  for (let i = 0; i < line.length; i += STRIDE) {
    tokens.push(pp.words.list[line[i]].text);
    end = line[i + 2];
  }
  if (tokens.length === 1 && tokens[0] === 'once') pp.includedOnce.add(pp.input.file.path);
  else pp.directives.push({ at: pp.output.length, node: { kind: 'pragma', pos, end, tokens } });
}

function readError(pp: Preprocessor, pos: Position): void {
  const { lexer } = pp.input;
  const start = lexer.offset;
  const end = lexer.skipLine();
  pp.reporter.error('error-directive', lexer.text.slice(start, end).trim() || '#error', pos, lexer.base + end);
}

function rejectVersion(pp: Preprocessor, pos: Position): never {
  const message = "'#version' must come first, before all code and other directives, and only once";
  return pp.reporter.abandon('version-not-first', message, pos, pp.input.lexer.base + pp.input.lexer.skipLine());
}

function rejectUnknown(pp: Preprocessor, code: number): void {
  const similar = suggestName(pp.words.list[code].text, DIRECTIVES.split(' '));
  rejectDirective(pp, pp.input.lexer, code, `a directive such as '${similar ?? 'define'}'`);
}

/** Obeys the directive whose `#` the lexer has just given, and leaves the lexer at the start of a line in use. */
export function readDirective(pp: Preprocessor): void {
  const { lexer } = pp.input;
  const { pos } = lexer;
  const code = lexer.next();
  const name = pp.words.list[code].text;
  if (pp.observer?.ignores(name, pos, pp.includedOnce)) lexer.skipLine();
  else if (name === 'if' || name === 'ifdef' || name === 'ifndef') readIf(pp, name, pos);
  else if (name === 'endif' || name === 'else' || name === 'elif') readElseOrEnd(pp, name, pos);
  else if (name === 'define') readDefine(pp, lexer);
  else if (name === 'undef') readUndef(pp, lexer);
  else if (name === 'extension') readExtension(pp, pos);
  else if (name === 'include') readInclude(pp);
  else if (name === 'line') readLineDirective(pp);
  else if (name === 'pragma') readPragma(pp, pos);
  else if (name === 'error') readError(pp, pos);
  else if (name === 'version') rejectVersion(pp, pos);
  else if (!endsLine(code)) rejectUnknown(pp, code);
}
