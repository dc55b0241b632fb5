import type { Position } from '@tepui/base';
import type {
  Declaration,
  Declarator,
  FunctionDeclaration,
  Identifier,
  Parameter,
  Qualifier,
  TypeSpecifier,
  VariableDeclaration,
} from '../ast';
import { Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import { parseAttributes, startsAttributes } from './attributes';
import type { Cursor } from './cursor';
import { parseArraySizes, parseInitializer, parseNamedType, takesParameters } from './expressions';
import { parseQualifiers, startsQualifier } from './qualifiers';
import { expect, expectIdentifier, expectSemicolon, fail } from './syntax-error';

/** Where the type that starts at the current token has its last token before any sizes. */
function endOfTypeName(cursor: Cursor): number {
  let { at } = cursor;
  if (!takesParameters(cursor))
    return cursor.word.text === 'unsigned' && cursor.peek() === Token.TypeName ? at + STRIDE : at;
  for (let open = 0; ; at += STRIDE) {
    const kind = cursor.kindAt(at);
    if (kind === Token.End || kind === Token.Semicolon) return at - STRIDE;
    if (kind === Token.LeftParen || kind === Token.LeftBracket) open++;
    else if (kind === Token.RightParen || kind === Token.RightBracket) open--;
    else if (kind === Token.Greater && open === 0) return at;
  }
}

/** The kind of the token after the current name and any bracketed sizes that follow it. */
function kindAfterSizes(cursor: Cursor): Token {
  let open = 0;
  for (let at = endOfTypeName(cursor) + STRIDE; ; at += STRIDE) {
    const kind = cursor.kindAt(at);
    if (kind === Token.LeftBracket) open++;
    else if (open === 0 || kind === Token.End || kind === Token.Semicolon) return kind;
    else if (kind === Token.RightBracket) open--;
  }
}

/** Tells a declaration from an expression by shape alone, so that the parser needs no table of struct names. */
export function startsDeclaration(cursor: Cursor): boolean {
  const { kind } = cursor;
  if (kind === Token.Identifier) return kindAfterSizes(cursor) === Token.Identifier;
  if (kind === Token.TypeName) return kindAfterSizes(cursor) !== Token.LeftParen;
  if (kind === Token.Qualifier) return cursor.peek() !== Token.LeftParen;
  return startsQualifier(kind) || kind === Token.Struct || kind === Token.Precision;
}

function parseName(cursor: Cursor): Identifier {
  return expectIdentifier(cursor, 'a name');
}

function parseDeclarator(cursor: Cursor, allowsInitializer = false): Declarator {
  const { pos, end, name } = parseName(cursor);
  const arraySizes = parseArraySizes(cursor);
  const initializer = allowsInitializer && cursor.accept(Token.Assign) ? parseInitializer(cursor) : null;
  return { kind: 'declarator', pos, end, name, arraySizes, initializer };
}

function parseMember(cursor: Cursor): VariableDeclaration {
  const { pos } = cursor;
  const qualifiers = parseQualifiers(cursor);
  const type = parseType(cursor);
  const declarators = cursor.list(parseDeclarator);
  expectSemicolon(cursor);
  return { kind: 'variables', pos, end: cursor.previousEnd, qualifiers, type, declarators };
}

function parseMembers(cursor: Cursor): VariableDeclaration[] {
  cursor.nest();
  expect(cursor, Token.LeftBrace);
  if (cursor.kind === Token.RightBrace) fail(cursor, 'at least one member');
  const members = [parseMember(cursor)];
  while (!cursor.accept(Token.RightBrace)) members.push(parseMember(cursor));
  cursor.nesting--;
  return members;
}

function parseType(cursor: Cursor): TypeSpecifier {
  const { kind, pos } = cursor;
  if (kind === Token.TypeName || kind === Token.Identifier) return parseNamedType(cursor);
  if (kind !== Token.Struct) fail(cursor, 'a type');
  cursor.advance();
  const name = cursor.is(Token.LeftBrace) ? '' : expectIdentifier(cursor, "a name for the struct, or '{'").name;
  const members = parseMembers(cursor);
  const arraySizes = parseArraySizes(cursor);
  return { kind: 'type', pos, end: cursor.previousEnd, name, builtin: false, members, arraySizes };
}

function parseParameter(cursor: Cursor): Parameter {
  const { pos } = cursor;
  const qualifiers = parseQualifiers(cursor);
  const type = parseType(cursor);
  const declarator = cursor.kind >= Token.Identifier ? parseDeclarator(cursor) : null;
  return { kind: 'parameter', pos, end: cursor.previousEnd, qualifiers, type, declarator };
}

function parsePrototype(
  cursor: Cursor,
  pos: Position,
  qualifiers: readonly Qualifier[],
  returnType: TypeSpecifier,
): FunctionDeclaration {
  const name = parseName(cursor);
  cursor.advance();
  const parameters = cursor.is(Token.RightParen) ? [] : cursor.list(parseParameter);
  if (!cursor.accept(Token.RightParen)) fail(cursor, "',' or ')'");
  const attributes = startsAttributes(cursor) ? parseAttributes(cursor) : undefined;
  const end = cursor.previousEnd;
  const prototype: FunctionDeclaration = {
    kind: 'function',
    pos,
    end,
    qualifiers,
    returnType,
    name,
    parameters,
    body: null,
  };
  if (attributes) prototype.attributes = attributes;
  return prototype;
}

/** A function that has attributes before it, as far as `parseDeclaration` reads one. */
export function parseAttributedPrototype(cursor: Cursor): FunctionDeclaration {
  const { pos } = cursor;
  const leading = parseAttributes(cursor);
  const qualifiers = parseQualifiers(cursor);
  const returnType = parseType(cursor);
  if (cursor.is(Token.Identifier) && cursor.peek() !== Token.LeftParen) {
    cursor.advance();
    fail(cursor, "'(', since only a function can have attributes here");
  }
  const prototype = parsePrototype(cursor, pos, qualifiers, returnType);
  prototype.attributes = [...leading, ...(prototype.attributes ?? [])];
  return prototype;
}

function parsePrecision(cursor: Cursor): Declaration {
  const { pos } = cursor;
  cursor.advance();
  const precision = cursor.word.text;
  if (precision !== 'highp' && precision !== 'mediump' && precision !== 'lowp')
    return fail(cursor, "'highp', 'mediump' or 'lowp'");
  cursor.advance();
  const type = parseType(cursor);
  expectSemicolon(cursor);
  return { kind: 'precision', pos, end: cursor.previousEnd, precision, type };
}

function parseInterfaceBlock(cursor: Cursor, pos: Position, qualifiers: readonly Qualifier[]): Declaration {
  const name = expectIdentifier(cursor, 'a name for the block');
  const members = parseMembers(cursor);
  const instance = cursor.kind === Token.Identifier ? parseDeclarator(cursor) : null;
  expectSemicolon(cursor);
  return { kind: 'interface-block', pos, end: cursor.previousEnd, qualifiers, name, members, instance };
}

function parseQualifierDeclaration(cursor: Cursor, pos: Position, qualifiers: readonly Qualifier[]): Declaration {
  const names = cursor.is(Token.Semicolon) ? [] : cursor.list(parseName);
  expectSemicolon(cursor);
  return { kind: 'qualifiers', pos, end: cursor.previousEnd, qualifiers, names };
}

/** Any declaration. A function is read only as far as its `)`, since what may follow depends on where it stands. */
export function parseDeclaration(cursor: Cursor): Declaration {
  if (cursor.kind === Token.Precision) return parsePrecision(cursor);
  const { pos } = cursor;
  const qualifiers = parseQualifiers(cursor);
  if (qualifiers.length > 0) {
    const afterName = cursor.is(Token.Identifier) ? cursor.peek() : Token.End;
    if (afterName === Token.LeftBrace) return parseInterfaceBlock(cursor, pos, qualifiers);
    if (cursor.is(Token.Semicolon) || afterName === Token.Semicolon || afterName === Token.Comma)
      return parseQualifierDeclaration(cursor, pos, qualifiers);
  }
  const type = parseType(cursor);
  if (cursor.is(Token.Identifier) && cursor.peek() === Token.LeftParen)
    return parsePrototype(cursor, pos, qualifiers, type);

  // After a struct's brace, another type means that the semicolon was forgotten.
  const isBare = cursor.is(Token.Semicolon) || cursor.is(Token.Comma) || (type.members && !cursor.is(Token.Identifier));
  const declarators = isBare ? [] : [parseDeclarator(cursor, true)];
  while (cursor.accept(Token.Comma)) declarators.push(parseDeclarator(cursor, true));
  expectSemicolon(cursor);
  return { kind: 'variables', pos, end: cursor.previousEnd, qualifiers, type, declarators };
}

/** The `bool b = x` that can stand as the condition of a loop. */
export function parseConditionDeclaration(cursor: Cursor): VariableDeclaration {
  const { pos } = cursor;
  const qualifiers = parseQualifiers(cursor);
  const type = parseType(cursor);
  if (cursor.kind === Token.Identifier && cursor.peek() !== Token.Assign) {
    cursor.advance();
    fail(cursor, "'='");
  }
  const declarators = [parseDeclarator(cursor, true)];
  return { kind: 'variables', pos, end: cursor.previousEnd, qualifiers, type, declarators };
}
