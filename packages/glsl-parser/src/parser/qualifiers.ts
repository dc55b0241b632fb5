import type { Identifier, LayoutItem, Qualifier, QualifierKeyword } from '../ast';
import { Token } from '../lexer/token';
import type { Cursor } from './cursor';
import { parseConditional } from './expressions';
import { expect, expectIdentifier, fail } from './syntax-error';

const NO_QUALIFIERS: readonly Qualifier[] = [];

export function startsQualifier(kind: Token): boolean {
  return kind >= Token.Qualifier && kind <= Token.Subroutine;
}

function parseLayoutItem(cursor: Cursor): LayoutItem {
  const { pos } = cursor;
  const name = cursor.word.text;
  // Layout names are not keywords, but some are spelled like one: `shared`, `packed`.
  if (cursor.kind < Token.Identifier) fail(cursor, 'the name of a layout qualifier');
  cursor.advance();
  const value = cursor.accept(Token.Assign) ? parseConditional(cursor) : null;
  return { kind: 'layout-item', pos, end: cursor.previousEnd, name, value };
}

function parseQualifier(cursor: Cursor): Qualifier {
  const { kind, pos, end, word } = cursor;
  cursor.advance();
  // The keyword table gives this kind to just those words.
  if (kind === Token.Qualifier) return { kind: 'keyword-qualifier', pos, end, keyword: word.text as QualifierKeyword };
  if (kind === Token.Layout) {
    expect(cursor, Token.LeftParen);
    const items = cursor.list(parseLayoutItem);
    expect(cursor, Token.RightParen);
    return { kind: 'layout-qualifier', pos, end: cursor.previousEnd, items };
  }
  let types: Identifier[] = [];
  if (cursor.accept(Token.LeftParen)) {
    types = cursor.list(() => expectIdentifier(cursor, 'a subroutine type'));
    expect(cursor, Token.RightParen);
  }
  return { kind: 'subroutine-qualifier', pos, end: cursor.previousEnd, types };
}

export function parseQualifiers(cursor: Cursor): readonly Qualifier[] {
  if (!startsQualifier(cursor.kind)) return NO_QUALIFIERS;
  const qualifiers = [parseQualifier(cursor)];
  while (startsQualifier(cursor.kind)) qualifiers.push(parseQualifier(cursor));
  return qualifiers;
}
