/** GLSL 4.60 §9. Each function that gives an expression leaves its height in `cursor.height`. */

import type { Position } from '@tepui/base';
import type {
  ArithmeticOperator,
  ArraySizes,
  BinaryOperator,
  Expression,
  Initializer,
  TypeSpecifier,
  UnaryExpression,
} from '../ast';
import { PUNCTUATION, precedenceOf, Token } from '../lexer/token';
import type { Cursor } from './cursor';
import { readLiteral } from './literals';
import { expect, fail } from './syntax-error';

const NO_SIZES: ArraySizes = [];

/** The cast rests on the ranges of `Token`, which say which spellings a kind can have. */
function spelling<Operator extends string>(kind: Token): Operator {
  return PUNCTUATION[kind] as Operator;
}

export function parseArraySizes(cursor: Cursor): ArraySizes {
  cursor.height = 0;
  if (cursor.kind !== Token.LeftBracket) return NO_SIZES;
  const sizes: (Expression | null)[] = [];
  let height = 0;
  cursor.nest();
  while (cursor.accept(Token.LeftBracket)) {
    sizes.push(cursor.is(Token.RightBracket) ? null : parseConditional(cursor));
    // Each dimension is a level of the type, over which later layers recurse.
    cursor.rise(height);
    height = cursor.height;
    expect(cursor, Token.RightBracket);
  }
  cursor.nesting--;
  return sizes;
}

export const takesParameters = ({ kind, word }: Cursor): boolean => kind === Token.TypeName && word.text === 'coopmat';

/** GL_KHR_cooperative_matrix section 9. The values are unary expressions, so that a `>` ends them. */
function parseParameterizedType(cursor: Cursor): TypeSpecifier {
  const { pos, word } = cursor;
  cursor.advance();
  cursor.nest();
  expect(cursor, Token.Less);
  if (!cursor.is(Token.TypeName)) fail(cursor, 'the type of its components');
  const parameters: TypeSpecifier['parameters'] = [parseNamedType(cursor)];
  let { height } = cursor;
  while (cursor.accept(Token.Comma)) {
    parameters.push(parseUnary(cursor));
    height = Math.max(height, cursor.height);
  }
  if (!cursor.accept(Token.Greater)) fail(cursor, "',' or '>', with any other operator in parentheses");
  cursor.nesting--;
  const arraySizes = parseArraySizes(cursor);
  cursor.rise(height);
  const end = cursor.previousEnd;
  return { kind: 'type', pos, end, name: word.text, builtin: true, members: null, arraySizes, parameters };
}

/** A type keyword or a struct's name, with its array sizes. */
export function parseNamedType(cursor: Cursor): TypeSpecifier {
  if (takesParameters(cursor)) return parseParameterizedType(cursor);
  const { pos } = cursor;
  let name = cursor.word.text;
  const builtin = cursor.kind === Token.TypeName;
  cursor.advance();
  if (name === 'unsigned') {
    if (cursor.word.text !== 'int') fail(cursor, "'int'");
    cursor.advance();
    name = 'uint';
  }
  const arraySizes = parseArraySizes(cursor);
  return { kind: 'type', pos, end: cursor.previousEnd, name, builtin, members: null, arraySizes };
}

function parseCall(cursor: Cursor, callee: TypeSpecifier | Expression, pos: Position): Expression {
  let { height } = cursor;
  expect(cursor, Token.LeftParen);
  cursor.nest();
  let args: Expression[];
  if (cursor.kind === Token.TypeName && cursor.word.text === 'void' && cursor.peek() === Token.RightParen)
    cursor.advance();
  if (cursor.kind === Token.RightParen) {
    args = [];
  } else {
    // A literal with one element is allocated at that size, where a first push would reserve seventeen.
    args = [parseAssignment(cursor)];
    while (cursor.accept(Token.Comma)) {
      if (cursor.height > height) height = cursor.height;
      args.push(parseAssignment(cursor));
    }
    if (!cursor.is(Token.RightParen)) fail(cursor, "',' or ')'");
  }
  cursor.nesting--;
  cursor.rise(height);
  const { end } = cursor;
  cursor.advance();
  return { kind: 'call', pos, end, callee, args };
}

function parsePrimary(cursor: Cursor): Expression {
  const { pos, end, word, kind } = cursor;
  cursor.height = 1;
  switch (kind) {
    case Token.Identifier:
      cursor.advance();
      return { kind: 'identifier', pos, end, name: word.text };
    case Token.Number: {
      const { type, value } = word.literal ?? readLiteral(cursor);
      cursor.advance();
      return { kind: 'literal', pos, end, type, value };
    }
    case Token.String:
      cursor.advance();
      return { kind: 'string', pos, end, text: word.text.slice(1, -1) };
    case Token.TypeName:
      return parseCall(cursor, parseNamedType(cursor), pos);
    case Token.LeftParen: {
      cursor.nest();
      cursor.advance();
      const inner = parseExpression(cursor);
      expect(cursor, Token.RightParen);
      cursor.nesting--;
      return inner;
    }
    case Token.True:
    case Token.False:
      cursor.advance();
      return { kind: 'literal', pos, end, type: 'bool', value: kind === Token.True ? 1 : 0 };
    case Token.Qualifier:
      // GL_EXT_nonuniform_qualifier lets its qualifier be called like a function.
      if (word.text !== 'nonuniformEXT') break;
      cursor.advance();
      return parseCall(cursor, { kind: 'identifier', pos, end, name: word.text }, pos);
  }
  return fail(cursor, 'an expression');
}

function parseIndex(cursor: Cursor, object: Expression, pos: Position): Expression {
  const { height } = cursor;
  cursor.nest();
  cursor.advance();
  const index = cursor.kind === Token.RightBracket ? null : parseExpression(cursor);
  expect(cursor, Token.RightBracket);
  cursor.nesting--;
  cursor.rise(height);
  return { kind: 'index', pos, end: cursor.previousEnd, object, index };
}

function parsePostfix(cursor: Cursor): Expression {
  const { pos } = cursor;
  let isCallable = cursor.kind === Token.Identifier;
  let node = parsePrimary(cursor);
  // After `S[]`, only more sizes and then the constructor's arguments can follow.
  let needsCall = false;
  for (;;) {
    const { kind } = cursor;
    if (kind === Token.LeftBracket) {
      if (cursor.peek() === Token.RightBracket) needsCall = true;
      node = parseIndex(cursor, node, pos);
    } else if (kind === Token.LeftParen && isCallable) {
      node = parseCall(cursor, node, pos);
      isCallable = false;
      needsCall = false;
    } else if (needsCall) {
      return fail(cursor, "an index between '[' and ']', or a constructor's arguments after them");
    } else if (kind === Token.Dot) {
      cursor.advance();
      if (!cursor.is(Token.Identifier)) fail(cursor, "a member or a swizzle after '.'");
      node = { kind: 'member', pos, end: cursor.end, object: node, name: cursor.word.text };
      cursor.rise(0);
      cursor.advance();
      isCallable = cursor.is(Token.LeftParen);
    } else if (kind === Token.Increment || kind === Token.Decrement) {
      node = {
        kind: 'update',
        pos,
        end: cursor.end,
        operator: spelling<'++' | '--'>(kind),
        prefix: false,
        operand: node,
      };
      cursor.rise(0);
      cursor.advance();
      isCallable = false;
    } else {
      return node;
    }
  }
}

function parseUnary(cursor: Cursor): Expression {
  const { kind, pos } = cursor;
  if (kind < Token.Increment || kind > Token.Minus) return parsePostfix(cursor);
  cursor.nest();
  cursor.advance();
  const operand = parseUnary(cursor);
  cursor.nesting--;
  cursor.rise(0);
  const end = cursor.previousEnd;
  if (kind <= Token.Decrement)
    return { kind: 'update', pos, end, operator: spelling<'++' | '--'>(kind), prefix: true, operand };
  return { kind: 'unary', pos, end, operator: spelling<UnaryExpression['operator']>(kind), operand };
}

/** Precedence climbing: takes every operator after `first` that binds at least as tightly as `weakest`. */
function parseOperators(cursor: Cursor, first: Expression, pos: Position, weakest: number): Expression {
  let left = first;
  let links = 0;
  for (let precedence = precedenceOf(cursor.kind); precedence >= weakest; precedence = precedenceOf(cursor.kind)) {
    const operator = spelling<BinaryOperator>(cursor.kind);
    const { height } = cursor;
    cursor.advance();
    const rightPos = cursor.pos;
    let right = parseUnary(cursor);
    if (precedenceOf(cursor.kind) > precedence) right = parseOperators(cursor, right, rightPos, precedence + 1);
    cursor.extendChain(height, ++links);
    left = { kind: 'binary', pos, end: cursor.previousEnd, operator, left, right };
  }
  return left;
}

const isAssignment = (kind: Token): boolean => kind >= Token.Assign && kind <= Token.BitOrAssign;

/** At the `?` after `first`. Each choice that is the last operand of another is read in the same loop. */
function parseChoices(cursor: Cursor, first: Expression, firstPos: Position): Expression {
  const links: { pos: Position; condition: Expression; whenTrue: Expression; height: number }[] = [];
  let value = first;
  cursor.descend();
  for (let pos = firstPos; cursor.accept(Token.Question); ) {
    const { height } = cursor;
    cursor.nest();
    const whenTrue = parseExpression(cursor);
    cursor.nesting--;
    links.push({ pos, condition: value, whenTrue, height: Math.max(height, cursor.height) });
    expect(cursor, Token.Colon);
    pos = cursor.pos;
    value = parseUnary(cursor);
    value = isAssignment(cursor.kind) ? finishAssignment(cursor, value, pos) : parseOperators(cursor, value, pos, 1);
  }
  cursor.depth--;
  for (const [i, { pos, condition, whenTrue, height }] of links.reverse().entries()) {
    const chain = cursor.height;
    cursor.height = height;
    cursor.extendChain(chain, i + 1);
    value = { kind: 'conditional', pos, end: cursor.previousEnd, condition, whenTrue, whenFalse: value };
  }
  return value;
}

function finishConditional(cursor: Cursor, first: Expression, pos: Position): Expression {
  const condition = parseOperators(cursor, first, pos, 1);
  return cursor.kind === Token.Question ? parseChoices(cursor, condition, pos) : condition;
}

export function parseConditional(cursor: Cursor): Expression {
  const { pos } = cursor;
  return finishConditional(cursor, parseUnary(cursor), pos);
}

function parseAssignment(cursor: Cursor): Expression {
  const { pos } = cursor;
  const target = parseUnary(cursor);
  return isAssignment(cursor.kind) ? finishAssignment(cursor, target, pos) : finishConditional(cursor, target, pos);
}

function finishAssignment(cursor: Cursor, target: Expression, pos: Position): Expression {
  const { kind, height } = cursor;
  const operator = kind === Token.Assign ? null : spelling<ArithmeticOperator>(kind - Token.PlusAssign + Token.Plus);
  cursor.advance();
  cursor.descend();
  const value = parseAssignment(cursor);
  cursor.depth--;
  cursor.rise(height);
  return { kind: 'assignment', pos, end: cursor.previousEnd, operator, target, value };
}

export function parseExpression(cursor: Cursor): Expression {
  const { pos } = cursor;
  let left = parseAssignment(cursor);
  for (let links = 1; cursor.accept(Token.Comma); links++) {
    const { height } = cursor;
    const right = parseAssignment(cursor);
    cursor.extendChain(height, links);
    left = { kind: 'binary', pos, end: cursor.previousEnd, operator: ',', left, right };
  }
  return left;
}

export function parseInitializer(cursor: Cursor): Initializer {
  if (cursor.kind !== Token.LeftBrace) return parseAssignment(cursor);
  const { pos } = cursor;
  cursor.nest();
  cursor.descend();
  cursor.advance();
  const items = cursor.is(Token.RightBrace) ? [] : [parseInitializer(cursor)];
  while (cursor.accept(Token.Comma) && !cursor.is(Token.RightBrace)) items.push(parseInitializer(cursor));
  expect(cursor, Token.RightBrace);
  cursor.depth--;
  cursor.nesting--;
  return { kind: 'initializer-list', pos, end: cursor.previousEnd, items };
}
