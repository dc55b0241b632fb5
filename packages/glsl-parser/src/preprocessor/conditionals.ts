import type { Position } from '@tepui/base';
import { endsLine } from '../lexer/token';
import { expectLineEnd, expectName, type Preprocessor, readLine } from './context';
import { DirectiveEvaluator } from './evaluate';
import { expandLine } from './expand';

export function readCondition(pp: Preprocessor, directive: string): boolean {
  const { lexer } = pp.input;
  if (directive === 'if' || directive === 'elif') {
    const evaluator = new DirectiveEvaluator(pp, expandLine(pp, readLine(lexer), 'condition'));
    const value = evaluator.expression();
    evaluator.expectEnd();
    return value !== 0 && !evaluator.failed;
  }
  const name = expectName(pp, lexer, 'a macro name');
  if (name === undefined) return false;
  pp.consult(pp, pp.words.list[name]);
  expectLineEnd(pp, lexer, directive);
  return (pp.words.list[name].macro !== null) === (directive === 'ifdef');
}

function open(pp: Preprocessor, pos: Position, decided: boolean): void {
  const limit = pp.limits.preprocessorDepth;
  if (pp.input.conditionals.push({ pos, decided, sawElse: false }) > limit)
    pp.reporter.abandon('limit-preprocessor-depth', `'#if' is nested more than ${limit} deep`, pos);
}

/** Reads an `#elif`, `#else` or `#endif`, and tells whether the text after it is in use. */
function readBranch(pp: Preprocessor, directive: string, pos: Position, isSkipped: boolean): boolean {
  const { lexer, conditionals } = pp.input;
  const conditional = conditionals.at(-1);
  if (!conditional) {
    pp.reporter.error('unbalanced-conditional', `'#${directive}' without '#if'`, pos, lexer.end);
    lexer.skipLine();
    return true;
  }
  if (directive === 'endif') conditionals.pop();
  else if (conditional.sawElse)
    pp.reporter.error('unbalanced-conditional', `'#${directive}' after '#else'`, pos, lexer.end);
  conditional.sawElse ||= directive === 'else';

  if (isSkipped || (directive === 'elif' && conditional.decided)) {
    lexer.skipLine();
    return false;
  }
  if (directive === 'elif') {
    conditional.decided = readCondition(pp, directive);
    return conditional.decided;
  }
  expectLineEnd(pp, lexer, directive);
  const isUsed = directive === 'endif' || !conditional.decided;
  conditional.decided = true;
  return isUsed;
}

/** Passes groups until one of the innermost conditional is chosen, or that conditional ends. */
function skipGroups(pp: Preprocessor): void {
  const { lexer, conditionals } = pp.input;
  const depth = conditionals.length;
  const start = lexer.end;
  while (lexer.skipToDirective()) {
    const { pos } = lexer;
    const code = lexer.next();
    const directive = pp.words.list[code].text;
    if (directive === 'endif' || directive === 'else' || directive === 'elif') {
      if (!readBranch(pp, directive, pos, conditionals.length > depth)) continue;
      pp.observer?.skip(start, pos);
      return;
    }
    if (directive === 'if' || directive === 'ifdef' || directive === 'ifndef') open(pp, pos, true);
    if (!endsLine(code)) lexer.passLine();
  }
  pp.observer?.skip(start, lexer.end);
}

export function readIf(pp: Preprocessor, directive: string, pos: Position): void {
  const isUsed = readCondition(pp, directive);
  open(pp, pos, isUsed);
  if (!isUsed) skipGroups(pp);
}

export function readElseOrEnd(pp: Preprocessor, directive: string, pos: Position): void {
  if (!readBranch(pp, directive, pos, false)) skipGroups(pp);
}

/** A conditional must end in the file that it began in. */
export function closeConditionals(pp: Preprocessor): void {
  for (const { pos } of pp.input.conditionals.splice(0))
    pp.reporter.error('unbalanced-conditional', "this conditional has no '#endif'", pos);
}
