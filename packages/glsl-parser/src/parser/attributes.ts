import type { Attribute } from '../ast';
import { Token } from '../lexer/token';
import type { Cursor } from './cursor';
import { parseConditional } from './expressions';
import { expect, fail } from './syntax-error';

export function startsAttributes(cursor: Cursor): boolean {
  return cursor.kind === Token.LeftBracket && cursor.peek() === Token.LeftBracket;
}

function parseAttribute(cursor: Cursor): Attribute {
  const { pos, word } = cursor;
  // `inline` and `noinline` are reserved words.
  if (cursor.kind < Token.Identifier) fail(cursor, 'the name of an attribute');
  cursor.advance();
  const value = cursor.accept(Token.LeftParen) ? parseConditional(cursor) : null;
  if (value) expect(cursor, Token.RightParen);
  return { kind: 'attribute', pos, end: cursor.previousEnd, name: word.text, value };
}

/** Those in the `[[...]]` that comes next. */
export function parseAttributes(cursor: Cursor): readonly Attribute[] {
  cursor.advance();
  cursor.advance();
  const attributes = cursor.list(parseAttribute);
  expect(cursor, Token.RightBracket);
  expect(cursor, Token.RightBracket);
  return attributes;
}
