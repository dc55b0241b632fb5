import { LONGEST_WHOLE_CHAIN, type Position } from '@tepui/base';
import type { BlockStatement, Expression, IfStatement, LoopStatement, SimpleStatement, Statement } from '../ast';
import { Token } from '../lexer/token';
import { parseAttributes, startsAttributes } from './attributes';
import type { Cursor } from './cursor';
import { parseConditionDeclaration, parseDeclaration, startsDeclaration } from './declarations';
import { parseExpression } from './expressions';
import { expect, expectSemicolon, fail, SyntaxFailure, skipFailed } from './syntax-error';

function parseParenthesised(cursor: Cursor): Expression {
  expect(cursor, Token.LeftParen);
  const expression = parseExpression(cursor);
  expect(cursor, Token.RightParen);
  return expression;
}

function reportUnclosed(cursor: Cursor, open: Position): void {
  if (cursor.lastError === cursor.at) return;
  cursor.lastError = cursor.at;
  cursor.reporter.error('syntax-error', "this '{' has no closing '}'", open);
}

/** The statements between braces. One that fails is reported and passed over. */
function parseStatementList(cursor: Cursor): Statement[] {
  const open = cursor.pos;
  expect(cursor, Token.LeftBrace);
  cursor.nest();
  const { nesting, depth } = cursor;
  const statements: Statement[] = [];
  while (cursor.kind !== Token.RightBrace && cursor.kind !== Token.End) {
    const start = cursor.at;
    try {
      statements.push(parseStatement(cursor));
    } catch (error) {
      if (!(error instanceof SyntaxFailure)) throw error;
      cursor.nesting = nesting;
      cursor.depth = depth;
      skipFailed(cursor, start);
    }
  }
  if (!cursor.accept(Token.RightBrace)) reportUnclosed(cursor, open);
  cursor.nesting--;
  return statements;
}

export function parseBlock(cursor: Cursor): BlockStatement {
  const { pos } = cursor;
  const statements = parseStatementList(cursor);
  return { kind: 'block', pos, end: cursor.previousEnd, statements };
}

function parseLoopCondition(cursor: Cursor): LoopStatement['condition'] {
  return startsDeclaration(cursor) ? parseConditionDeclaration(cursor) : parseExpression(cursor);
}

/** A `while` is a `for` with only a condition. */
function parseLoop(cursor: Cursor, pos: Position, form: 'for' | 'while'): Statement {
  const isFor = form === 'for';
  expect(cursor, Token.LeftParen);
  const init = !isFor || cursor.accept(Token.Semicolon) ? null : parseDeclarationOrExpression(cursor);
  const condition = isFor && cursor.is(Token.Semicolon) ? null : parseLoopCondition(cursor);
  if (isFor) expect(cursor, Token.Semicolon);
  const step = !isFor || cursor.is(Token.RightParen) ? null : parseExpression(cursor);
  expect(cursor, Token.RightParen);
  const body = parseStatement(cursor);
  return { kind: 'loop', pos, end: cursor.previousEnd, form, init, condition, step, body };
}

function parseDeclarationOrExpression(cursor: Cursor): Statement {
  const { pos } = cursor;
  if (!startsDeclaration(cursor)) {
    const expression = parseExpression(cursor);
    expectSemicolon(cursor);
    return { kind: 'expression', pos, end: cursor.previousEnd, expression };
  }
  const declaration = parseDeclaration(cursor);
  if (declaration.kind === 'function') {
    if (cursor.kind === Token.LeftBrace) {
      const message = "functions cannot be nested; is a '}' missing above?";
      cursor.reporter.abandon('syntax-error', message, declaration.name.pos, declaration.name.end);
    }
    expectSemicolon(cursor);
    declaration.end = cursor.previousEnd;
  }
  return declaration;
}

function parseIfLink(cursor: Cursor, pos: Position): IfStatement {
  const condition = parseParenthesised(cursor);
  const whenTrue = parseStatement(cursor);
  return { kind: 'if', pos, end: cursor.previousEnd, condition, whenTrue, whenFalse: null };
}

/** Reads all its `else if`s in one loop. */
function parseIf(cursor: Cursor, firstPos: Position): Statement {
  const { depth } = cursor;
  const first = parseIfLink(cursor, firstPos);
  let last = first;
  for (let links = 1; cursor.accept(Token.Else); links++) {
    const { pos } = cursor;
    if (!cursor.accept(Token.If)) {
      last.whenFalse = parseStatement(cursor);
      break;
    }
    if (links < LONGEST_WHOLE_CHAIN) cursor.descend();
    last = last.whenFalse = parseIfLink(cursor, pos);
  }
  cursor.depth = depth;
  for (let link = first; link !== last && link.whenFalse?.kind === 'if'; link = link.whenFalse)
    link.end = cursor.previousEnd;
  last.end = cursor.previousEnd;
  return first;
}

function parseKeywordStatement(cursor: Cursor): Statement {
  const { kind, pos, word } = cursor;
  cursor.advance();
  switch (kind) {
    case Token.If:
      return parseIf(cursor, pos);
    case Token.For:
      return parseLoop(cursor, pos, 'for');
    case Token.While:
      return parseLoop(cursor, pos, 'while');
    case Token.Do: {
      const body = parseStatement(cursor);
      if (!cursor.accept(Token.While)) fail(cursor, "'while'");
      const condition = parseParenthesised(cursor);
      expectSemicolon(cursor);
      return { kind: 'loop', pos, end: cursor.previousEnd, form: 'do', init: null, condition, step: null, body };
    }
    case Token.Switch: {
      const selector = parseParenthesised(cursor);
      const statements = parseStatementList(cursor);
      return { kind: 'switch', pos, end: cursor.previousEnd, selector, statements };
    }
    case Token.Case:
    case Token.Default: {
      const value = kind === Token.Case ? parseExpression(cursor) : null;
      expect(cursor, Token.Colon);
      return { kind: 'case', pos, end: cursor.previousEnd, value };
    }
    case Token.Return: {
      const value = cursor.is(Token.Semicolon) ? null : parseExpression(cursor);
      expectSemicolon(cursor);
      return { kind: 'return', pos, end: cursor.previousEnd, value };
    }
    default:
      expectSemicolon(cursor);
      // What is left is `Token.Jump`, whose keywords are the kinds of their statements.
      return { kind: word.text as SimpleStatement['kind'], pos, end: cursor.previousEnd };
  }
}

const TAKE_ATTRIBUTES = [Token.If, Token.Switch, Token.For, Token.While, Token.Do];

function parseAttributedStatement(cursor: Cursor): Statement {
  const { pos } = cursor;
  const attributes = parseAttributes(cursor);
  if (!TAKE_ATTRIBUTES.includes(cursor.kind)) fail(cursor, "a loop, an 'if' or a 'switch' after the attributes");
  return Object.assign(parseKeywordStatement(cursor), { pos, attributes });
}

export function parseEmpty(cursor: Cursor): SimpleStatement {
  const { pos, end } = cursor;
  cursor.advance();
  return { kind: 'empty', pos, end };
}

function parseStatement(cursor: Cursor): Statement {
  const { kind } = cursor;
  cursor.descend();
  let statement: Statement;
  if (kind === Token.LeftBrace) statement = parseBlock(cursor);
  else if (kind === Token.Semicolon) statement = parseEmpty(cursor);
  else if (kind >= Token.If && kind !== Token.Else) statement = parseKeywordStatement(cursor);
  else if (startsAttributes(cursor)) statement = parseAttributedStatement(cursor);
  else statement = parseDeclarationOrExpression(cursor);
  cursor.depth--;
  return statement;
}
