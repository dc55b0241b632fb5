import { addHelp } from '@tepui/base';
import type { Identifier } from '../ast';
import { availabilityOf } from '../language/early-keywords';
import { describeVersion, explainUnavailable, isAvailable } from '../language/language';
import { quote, reportUnexpected } from '../lexer/describe-token';
import { PUNCTUATION, Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import type { Cursor } from './cursor';

/** Unwinds to the nearest list of statements or declarations. It has been reported already. */
export class SyntaxFailure {}

/** How far back a statement is searched for a keyword of another version. */
const HINT_TOKENS = 16;

function explainWord(cursor: Cursor, text: string): string | undefined {
  const availability = availabilityOf(cursor.keywordTable.get(text));
  if (!availability || isAvailable(availability, cursor.language)) return undefined;
  return `'${text}' ${explainUnavailable(availability, cursor.language)}`;
}

function reportReserved(cursor: Cursor): void {
  const { text } = cursor.word;
  const message = `${quote(text)} is a reserved word in ${describeVersion(cursor.language)}`;
  const diagnostic = cursor.reporter.error('reserved-word', message, cursor.pos, cursor.end);
  let help = explainWord(cursor, text) ?? 'choose another name';
  if (text === 'half' || text === 'fixed')
    help = "for HLSL's type, write 'mediump float'; otherwise choose another name";
  if (text === 'attribute') help = "write 'in' instead";
  if (text === 'varying') help = `write '${cursor.language.stage === 'fragment' ? 'in' : 'out'}' instead`;
  addHelp(diagnostic, help);
}

/** A keyword of a later version is a plain name here, and makes its statement fail a few tokens on. */
function explainStatement(cursor: Cursor): string | undefined {
  const first = Math.max(0, cursor.at - HINT_TOKENS * STRIDE);
  for (let at = cursor.at - STRIDE; at >= first; at -= STRIDE) {
    const { kind, text } = cursor.words[cursor.data[at]];
    if (kind === Token.Semicolon || kind === Token.LeftBrace || kind === Token.RightBrace) break;
    // `texture2D` is a type only for Vulkan, and nearly always meant as the function.
    const help = kind === Token.Identifier && !text.startsWith('texture') ? explainWord(cursor, text) : undefined;
    if (help) return `as a keyword, ${help}`;
  }
  return undefined;
}

function report(cursor: Cursor, expected: string): void {
  const { word, pos, end } = cursor;
  if (cursor.kind === Token.Reserved) {
    reportReserved(cursor);
    return;
  }
  const diagnostic = reportUnexpected(cursor.reporter, 'syntax-error', expected, word, pos, end);
  let help = cursor.kind === Token.Stray ? undefined : explainStatement(cursor);
  if (cursor.kind === Token.Hash)
    help = 'a directive must start its line, and macros cannot turn arguments into strings';
  if (cursor.kind === Token.Paste) help = "'##' joins two tokens in a macro's body, in desktop GLSL and from ES 3.10";
  addHelp(diagnostic, help);
}

/** Reports that the current token is not what the grammar allows, and unwinds. */
export function fail(cursor: Cursor, expected: string): never {
  if (cursor.lastError !== cursor.at) report(cursor, expected);
  cursor.lastError = cursor.at;
  throw new SyntaxFailure();
}

export function expect(cursor: Cursor, kind: Token): void {
  if (cursor.kind !== kind) fail(cursor, `'${PUNCTUATION[kind]}'`);
  cursor.advance();
}

export function expectIdentifier(cursor: Cursor, expected: string): Identifier {
  if (cursor.kind !== Token.Identifier) fail(cursor, expected);
  const node: Identifier = { kind: 'identifier', pos: cursor.pos, end: cursor.end, name: cursor.word.text };
  cursor.advance();
  return node;
}

/** A semicolon that is missing at the end of a line is reported there, and parsing goes on as if it were present. */
export function expectSemicolon(cursor: Cursor): void {
  if (cursor.accept(Token.Semicolon)) return;
  const { reporter, previousEnd, kind } = cursor;
  const endsLine = reporter.locator.locate(previousEnd)?.line !== reporter.locator.locate(cursor.pos)?.line;
  const startsStatement = kind >= Token.Identifier && kind !== Token.Reserved;
  if (kind !== Token.RightBrace && !(endsLine && startsStatement)) fail(cursor, "';'");
  const previous = cursor.words[cursor.data[cursor.at - STRIDE]];
  reporter.error('syntax-error', `expected ';' after ${quote(previous.text)}`, cursor.data[cursor.at - 2], previousEnd);
  cursor.lastError = cursor.at;
}

/** What the brackets of a failed construct, up to the current token, leave open. Each closing kind follows its opening one. */
function countOpen(cursor: Cursor, start: number, open: Token): number {
  let count = 0;
  for (let at = start; at < cursor.at; at += STRIDE) {
    if (cursor.data[at] === open) count++;
    else if (cursor.data[at] === open + 1) count--;
  }
  return count;
}

/** Passes what is left of the statement or declaration that began at `start`, up to a brace that it did not open. */
export function skipFailed(cursor: Cursor, start: number): void {
  let braces = countOpen(cursor, start, Token.LeftBrace);
  // The semicolons in the header of a loop do not end it.
  let parens = cursor.kindAt(start) === Token.For ? countOpen(cursor, start, Token.LeftParen) : 0;
  while (cursor.kind !== Token.End) {
    const { kind } = cursor;
    if (kind === Token.RightBrace && braces <= 0) return;
    cursor.advance();
    if (kind === Token.LeftBrace) {
      braces++;
      parens = 0;
    } else if (kind === Token.RightBrace) braces--;
    else if (parens > 0 && kind === Token.LeftParen) parens++;
    else if (parens > 0 && kind === Token.RightParen) parens--;
    const hasEnded = kind === Token.RightBrace || (kind === Token.Semicolon && parens <= 0);
    if (hasEnded && braces <= 0 && !cursor.is(Token.Else) && !(kind === Token.RightBrace && namesInstance(cursor)))
      return;
  }
  cursor.lastError = cursor.at;
}

/** After the closing brace of a struct or a block. */
function namesInstance(cursor: Cursor): boolean {
  return cursor.is(Token.Identifier) && cursor.peek() === Token.Semicolon;
}
