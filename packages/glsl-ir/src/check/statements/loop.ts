/** Loops (GLSL 4.60 section 6.3). */

import type { ast } from '@tepui/glsl-parser';
import { createAssignment, createReference } from '../../ir/create';
import type { Expression, Loop, Statement } from '../../ir/ir';
import type { Context } from '../context';
import { checkDeclaration } from '../declarations/declaration';
import { INVALID } from '../expressions/invalid';
import { requireBoolean } from '../expressions/operators';
import { checkWebGlLoop } from '../webgl/loops';
import { hasAppendixA } from '../webgl/report';
import type { StatementChecker } from './statement-checker';

/** `while (bool b = f())` declares `b` before the loop, and assigns it in each test. */
function checkDeclaredCondition(cx: Context, node: ast.VariableDeclaration, out: Statement[]): Expression {
  const declared: Statement[] = [];
  checkDeclaration(cx, node, declared);
  const [first] = declared;
  if (first?.kind !== 'declare' || !first.value) return INVALID;
  const { variable, value, pos } = first;
  if (variable.isConst && value.kind === 'constant') return value;
  variable.read = variable.written = true;
  out.push({ kind: 'declare', variable, value: null, pos });
  return createAssignment(createReference(variable, pos), value, pos);
}

function checkCondition(cx: Context, { condition: node }: ast.LoopStatement, out: Statement[]): Expression | null {
  if (!node) return null;
  const value = node.kind === 'variables' ? checkDeclaredCondition(cx, node, out) : cx.checkExpression(node);
  return requireBoolean(cx, value, node);
}

/** The braces of a loop's body open no scope of their own. */
function checkBody(cx: Context, node: ast.Statement, checkStatement: StatementChecker): Statement[] {
  const body: Statement[] = [];
  cx.code.loopDepth++;
  for (const statement of node.kind === 'block' ? node.statements : [node]) checkStatement(cx, statement, body);
  cx.code.loopDepth--;
  return body;
}

/** `out` takes what must come before the loop. */
export function checkLoop(
  cx: Context,
  node: ast.LoopStatement,
  out: Statement[],
  checkStatement: StatementChecker,
): Loop {
  const isRestricted = hasAppendixA(cx);
  let loop: Loop;
  cx.code.controlDepth++;
  cx.scope.enter();
  if (node.form === 'do') {
    if (isRestricted) checkWebGlLoop(cx, node, [], null, null);
    const body = checkBody(cx, node.body, checkStatement);
    cx.scope.leave();
    loop = {
      kind: 'loop',
      condition: checkCondition(cx, node, out),
      testFirst: false,
      step: null,
      body,
      pos: node.pos,
    };
  } else {
    const start = out.length;
    if (node.init) checkStatement(cx, node.init, out);
    const condition = checkCondition(cx, node, out);
    const step = node.step && cx.checkExpression(node.step);
    const index = isRestricted ? checkWebGlLoop(cx, node, out.slice(start), condition, step) : undefined;
    if (index) cx.code.loopIndices.push(index);
    const body = checkBody(cx, node.body, checkStatement);
    if (index) cx.code.loopIndices.pop();
    cx.scope.leave();
    loop = { kind: 'loop', condition, testFirst: true, step, body, pos: node.pos };
  }
  cx.code.controlDepth--;
  return loop;
}
