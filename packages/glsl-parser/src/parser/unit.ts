import type { Declaration, SimpleStatement, TopLevel, TranslationUnit } from '../ast';
import { Token } from '../lexer/token';
import type { PlacedDirective } from '../preprocessor/context';
import { startsAttributes } from './attributes';
import type { Cursor } from './cursor';
import { parseAttributedPrototype, parseDeclaration } from './declarations';
import { parseBlock, parseEmpty } from './statements';
import { expectSemicolon, fail, SyntaxFailure, skipFailed } from './syntax-error';

export function parseExternal(cursor: Cursor): Declaration | SimpleStatement {
  if (cursor.kind === Token.Semicolon) return parseEmpty(cursor);
  const isAttributed = startsAttributes(cursor);
  if (!isAttributed && (cursor.kind < Token.Identifier || cursor.kind > Token.Precision)) fail(cursor, 'a declaration');
  const declaration = isAttributed ? parseAttributedPrototype(cursor) : parseDeclaration(cursor);
  if (declaration.kind === 'function') {
    if (cursor.is(Token.LeftBrace)) declaration.body = parseBlock(cursor);
    else expectSemicolon(cursor);
    declaration.end = cursor.previousEnd;
  }
  return declaration;
}

export function parseUnit(
  cursor: Cursor,
  directives: readonly PlacedDirective[],
  parseItem = parseExternal,
): TranslationUnit {
  const items: TopLevel[] = [];
  let placed = 0;
  while (cursor.kind !== Token.End) {
    const start = cursor.at;
    try {
      const item = parseItem(cursor);
      while (placed < directives.length && directives[placed].at < cursor.at) items.push(directives[placed++].node);
      items.push(item);
    } catch (error) {
      if (!(error instanceof SyntaxFailure)) throw error;
      cursor.nesting = 0;
      cursor.depth = 0;
      skipFailed(cursor, start);
      cursor.accept(Token.RightBrace);
    }
  }
  while (placed < directives.length) items.push(directives[placed++].node);
  return { kind: 'unit', pos: 0, end: cursor.end, items };
}
