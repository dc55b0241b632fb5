/** Reads the rows of tokens and brackets that declarations and expressions are. */

import { DEFAULT_LIMITS } from '@tepui/base';
import type { Cursor } from './cursor';
import { type BracketKind, isSourceToken, type SourceElement, type SourceNode } from './tree';

const BRACKETS: ReadonlyMap<string, readonly [BracketKind, string]> = new Map([
  ['(', ['parentheses', ')']],
  ['[', ['brackets', ']']],
  ['{', ['initializer', '}']],
]);

const ENDS = new Set([')', ']', '}', ',', ';']);
const PREFIXES = new Set(['+', '-', '!', '~', '++', '--']);
const STARTS_STATEMENT = new Set(['if', 'else', 'for', 'while', 'do', 'switch', 'case', 'default', 'return']);

export function startsStatement(cursor: Cursor): boolean {
  return STARTS_STATEMENT.has(cursor.token.spelling);
}

/** Past the limit, an opening bracket is taken as a plain token, so that no tool's walk can overflow the stack. */
export function canNest(cursor: Cursor): boolean {
  if (cursor.depth < DEFAULT_LIMITS.nestingDepth) return true;
  cursor.report(`this is nested more than ${DEFAULT_LIMITS.nestingDepth} deep`);
  return false;
}

function wantsOperand(element: SourceElement | undefined): boolean {
  if (!element || !isSourceToken(element) || element.kind !== 'punctuation') return false;
  return !ENDS.has(element.spelling) && !BRACKETS.has(element.spelling) && !/^(?:\+\+|--)$/.test(element.spelling);
}

/** Reports an operator that the token at the cursor leaves without an operand. */
export function checkOperand(cursor: Cursor, row: readonly SourceElement[]): void {
  const { kind, spelling } = cursor.token;
  const startsOperand = kind === 'punctuation' ? PREFIXES.has(spelling) || BRACKETS.has(spelling) : kind !== 'end';
  if (!startsOperand && wantsOperand(row.at(-1))) cursor.expected('an expression');
}

/** Adds the token at the cursor to a row, or the whole of the brackets that it opens. */
export function extendRow(cursor: Cursor, row: SourceElement[]): void {
  checkOperand(cursor, row);
  const { token } = cursor;
  if (token.kind === 'stray') cursor.report(`'${token.spelling}' is not GLSL`);
  else if (token.spelling === ')' || token.spelling === ']') cursor.report(`this '${token.spelling}' closes nothing`);
  row.push(BRACKETS.has(token.spelling) && canNest(cursor) ? readBrackets(cursor) : cursor.take());
}

/** Brackets that are not closed end with their statement. Only those of a `for` or a macro hold statements. */
export function readBrackets(cursor: Cursor, holdsStatements = cursor.followsMacro): SourceNode {
  const opener = cursor.take();
  const [kind, closer] = BRACKETS.get(opener.spelling) ?? ['parentheses', ')'];
  const children: SourceElement[] = [opener];
  const isOver = (): boolean =>
    cursor.isAtEnd || cursor.is('}') || (!holdsStatements && (cursor.is(';') || startsStatement(cursor)));
  cursor.depth++;
  while (!cursor.is(closer) && !isOver()) {
    if (holdsStatements && cursor.is('{') && canNest(cursor)) children.push(readBrackets(cursor, true));
    else extendRow(cursor, children);
  }
  cursor.depth--;
  if (cursor.is(closer)) {
    checkOperand(cursor, children);
    children.push(cursor.take());
  } else cursor.report(`this '${opener.spelling}' has no closing '${closer}'`, opener);
  return { kind, children };
}
