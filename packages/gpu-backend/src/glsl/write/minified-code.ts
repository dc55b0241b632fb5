import { isNumeric } from '@tepui/glsl-ir';
import {
  type Assign,
  type Evaluate,
  exits,
  type If,
  type Loop,
  type Statement,
  type Switch,
} from '../../text/statement';
import type { ShapedFunction } from '../shape-stage';
import { asDoWhile } from '../tree/do-while';
import { writeHints } from './attributes';
import type { Writer } from './context';
import {
  casesOf,
  isEffect,
  labelsOf,
  localSpecifier,
  writeDeclarator,
  writeEffect,
  writeFunctionHeader,
  writeJump,
  writeLoopHeader,
} from './simple-statements';

/** Each comma is a level of the expression's tree, and WebGL bounds its depth. */
const LONGEST_SEQUENCE = 48;

/** WebGL 2 refuses `,` on `void`, on arrays and on structs that hold them. */
function fitsSequence(statement: Statement): statement is Assign | Evaluate {
  return isEffect(statement) && isNumeric(statement.value.type);
}

/** A keyword needs a space only before another word. */
function afterKeyword(text: string): string {
  return /^\w/.test(text) ? ` ${text}` : text;
}

/** Whether an `else` after this body would be taken for a part of it. */
function endsInOpenIf(statements: readonly Statement[]): boolean {
  if (statements.length !== 1) return false;
  const [only] = statements;
  if (only.kind === 'loop') return endsInOpenIf(only.body);
  return only.kind === 'if' && (only.whenFalse.length === 0 || endsInOpenIf(only.whenFalse));
}

function isSequence(statements: readonly Statement[]): statements is (Assign | Evaluate)[] {
  return statements.length <= LONGEST_SEQUENCE && statements.every(fitsSequence);
}

function needsBraces(statements: readonly Statement[]): boolean {
  return statements.length === 1 ? statements[0].kind === 'declare' : !isSequence(statements);
}

function writeBody(cx: Writer, statements: readonly Statement[], braced = needsBraces(statements)): string {
  if (!braced && isSequence(statements))
    return `${statements.map((statement) => writeEffect(cx, statement)).join(',')};`;
  cx.names.enter();
  const text = writeList(cx, statements);
  cx.names.leave();
  return braced ? `{${text}}` : text;
}

function writeIf(cx: Writer, first: If): string {
  let text = '';
  let rest: readonly Statement[] = [first];
  for (let link = rest[0]; rest.length === 1 && link.kind === 'if'; link = rest[0]) {
    const { condition, whenTrue, whenFalse } = link;
    const braced = needsBraces(whenTrue) || (whenFalse.length > 0 && endsInOpenIf(whenTrue));
    text += `${link === first ? '' : 'else '}${writeHints(cx, link)}if(${cx.expression(condition)})${writeBody(cx, whenTrue, braced)}`;
    rest = whenFalse;
  }
  if (rest.length === 0) return text;
  return `${text}else${needsBraces(rest) ? '' : ' '}${writeBody(cx, rest)}`;
}

function writeSwitch(cx: Writer, statement: Switch): string {
  const cases = casesOf(statement);
  let text = `switch(${cx.expression(statement.selector)}){`;
  for (const item of cases) {
    const { body } = item;
    const runsOut = exits(body) || (item === cases.at(-1) && body.length > 0);
    text += labelsOf(cx, statement, item).join('');
    text += writeBody(
      cx,
      runsOut ? body : [...body, { kind: 'break' }],
      body.some(({ kind }) => kind === 'declare'),
    );
  }
  return `${text}}`;
}

function writeLoop(cx: Writer, loop: Loop): string {
  const doWhile = asDoWhile(loop);
  if (doWhile) return `do${afterKeyword(writeBody(cx, doWhile.body))}while(${cx.expression(doWhile.condition)});`;
  cx.names.enter();
  const text = writeLoopHeader(cx, loop) + writeBody(cx, loop.body);
  cx.names.leave();
  return text;
}

function writeStatement(cx: Writer, statement: Exclude<Statement, { kind: 'declare' }>): string {
  switch (statement.kind) {
    case 'assign':
    case 'evaluate':
      return `${writeEffect(cx, statement)};`;
    case 'if':
      return writeIf(cx, statement);
    case 'switch':
      return writeHints(cx, statement) + writeSwitch(cx, statement);
    case 'loop':
      return writeHints(cx, statement) + writeLoop(cx, statement);
    case 'return':
      return statement.value ? `return${afterKeyword(cx.expression(statement.value))};` : 'return;';
    default:
      return `${writeJump(cx, statement)};`;
  }
}

function writeList(cx: Writer, statements: readonly Statement[]): string {
  let text = '';
  let open = '';
  for (const statement of statements) {
    if (statement.kind === 'declare') {
      const type = localSpecifier(cx, statement.variable);
      text += (type === open ? ',' : `${open && ';'}${type} `) + writeDeclarator(cx, statement);
      open = type;
    } else {
      text += (open && ';') + writeStatement(cx, statement);
      open = '';
    }
  }
  return text + (open && ';');
}

export function writeMinifiedFunction(cx: Writer, fn: ShapedFunction): string {
  const text = writeFunctionHeader(cx, fn) + writeBody(cx, fn.body, true);
  cx.names.leave();
  return text;
}
