/** Reads statements and declarations by their brackets and keywords alone, since any name may be a macro. */

import type { Cursor } from './cursor';
import { canNest, checkOperand, extendRow, readBrackets, startsStatement } from './rows';
import { isSourceToken, type SourceElement, type SourceNode } from './tree';

const spellingOf = (element?: SourceElement): string => (element && isSourceToken(element) ? element.spelling : '');

function readBlock(cursor: Cursor): SourceNode {
  const opener = cursor.take();
  const children: SourceElement[] = [opener];
  while (!cursor.is('}') && !cursor.isAtEnd) children.push(readStatement(cursor));
  if (cursor.isAtEnd) cursor.report("this '{' has no closing '}'", opener);
  else children.push(cursor.take());
  return { kind: 'block', children };
}

/** Whether a word here can only start the next statement: after a value, or after a type and a name. */
function lacksSemicolon(cursor: Cursor, row: readonly SourceElement[], hasValue: boolean): boolean {
  const [owner, last] = [row.at(-2), row.at(-1)];
  if (!last || cursor.followsDirective || cursor.followsMacro || cursor.mayBeMacro(cursor.token)) return false;
  if (cursor.token.kind !== 'word' && cursor.token.kind !== 'number') return false;
  if (last.kind === 'parentheses' && owner && isSourceToken(owner))
    return !cursor.mayBeMacro(owner) && owner.spelling !== 'layout' && owner.spelling !== 'subroutine';
  return last.kind === 'number' || (hasValue && last.kind !== 'punctuation' && spellingOf(last) !== 'return');
}

function readSimple(cursor: Cursor): SourceNode {
  const children: SourceElement[] = [];
  let hasValue = cursor.is('return');
  // Such a statement, alone on its line, may bring its own semicolon.
  let isAllMacros = true;
  for (;;) {
    const { token } = cursor;
    const isFirst = children.length === 0;
    if (cursor.is(';')) {
      checkOperand(cursor, children);
      children.push(cursor.take());
      break;
    }
    const isCutShort = cursor.isAtEnd || cursor.is('}') || startsStatement(cursor);
    if (!isFirst && isAllMacros && cursor.startsLine && (isCutShort || token.kind === 'word')) break;
    if (!isFirst && (isCutShort || lacksSemicolon(cursor, children, hasValue))) {
      cursor.expected("';'");
      break;
    }
    const last = children.at(-1);
    if (cursor.is('{') && spellingOf(last) !== '=' && canNest(cursor)) {
      children.push(readBlock(cursor));
      // Only the members of a struct or of a block come after a name or a keyword.
      if (last?.kind !== 'word' || (children.length === 2 && spellingOf(last) !== 'struct'))
        return { kind: 'function', children };
    } else extendRow(cursor, children);
    hasValue ||= token.spelling === '=';
    isAllMacros &&= cursor.mayBeMacro(token) || (!isFirst && token.spelling === '(');
  }
  return { kind: 'simple', children };
}

function addCondition(cursor: Cursor, children: SourceElement[]): void {
  const isFor = cursor.is('for');
  children.push(cursor.take());
  if (cursor.is('(')) children.push(readBrackets(cursor, isFor));
  else cursor.expected("'('");
}

function addBody(cursor: Cursor, children: SourceElement[]): void {
  if (cursor.isAtEnd || cursor.is('}')) cursor.expected('a statement');
  else children.push(readStatement(cursor));
}

/** It starts at `else` where a directive has parted that from its `if`. */
function readIf(cursor: Cursor): SourceNode {
  const children: SourceElement[] = [];
  if (cursor.is('else') && !cursor.followsDirective) cursor.report("this 'else' has no 'if'", cursor.token, true);
  do {
    if (cursor.is('else')) children.push(cursor.take());
    const isLast = !cursor.is('if');
    if (!isLast) addCondition(cursor, children);
    addBody(cursor, children);
    if (isLast) break;
  } while (cursor.is('else'));
  return { kind: 'if', children };
}

function readControl(cursor: Cursor): SourceNode {
  const children: SourceElement[] = [];
  const isDo = cursor.is('do');
  if (isDo) children.push(cursor.take());
  else addCondition(cursor, children);
  addBody(cursor, children);
  if (isDo && !cursor.is('while')) cursor.expected("'while'");
  else if (isDo) {
    addCondition(cursor, children);
    if (cursor.is(';')) children.push(cursor.take());
    else cursor.expected("';'");
  }
  return { kind: 'control', children };
}

function readLabel(cursor: Cursor): SourceNode {
  const children: SourceElement[] = [cursor.take()];
  for (let colons = 1; colons > 0; extendRow(cursor, children)) {
    if (cursor.isAtEnd || cursor.is(';') || cursor.is('}')) {
      cursor.expected("':'");
      break;
    }
    colons += Number(cursor.is('?')) - Number(cursor.is(':'));
  }
  return { kind: 'label', children };
}

function readAttributed(cursor: Cursor): SourceNode {
  const children: SourceElement[] = [readBrackets(cursor)];
  addBody(cursor, children);
  return { kind: 'attributed', children };
}

function readByFirstToken(cursor: Cursor): SourceNode {
  switch (cursor.token.spelling) {
    case '{':
      return readBlock(cursor);
    case 'if':
    case 'else':
      return readIf(cursor);
    case 'for':
    case 'while':
    case 'do':
    case 'switch':
      return readControl(cursor);
    case 'case':
    case 'default':
      return readLabel(cursor);
    default:
      return cursor.is('[') && cursor.is('[', 1) ? readAttributed(cursor) : readSimple(cursor);
  }
}

function readStatement(cursor: Cursor): SourceNode {
  if (!canNest(cursor)) return { kind: 'simple', children: [cursor.take()] };
  cursor.depth++;
  const statement = readByFirstToken(cursor);
  cursor.depth--;
  return statement;
}

export function readFile(cursor: Cursor): SourceNode {
  const children: SourceElement[] = [];
  while (!cursor.isAtEnd) {
    if (cursor.is('}')) {
      cursor.report("this '}' closes nothing", cursor.token, true);
      children.push({ kind: 'unmatched', children: [cursor.take()] });
    } else children.push(readStatement(cursor));
  }
  children.push(cursor.take());
  return { kind: 'file', children };
}
