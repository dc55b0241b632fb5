/** Jumps (GLSL 4.60 section 6.4). */

import { type ast, inStage } from '@tepui/glsl-parser';
import type { Expression, Jump, Return } from '../../ir/ir';
import { ERROR, VOID } from '../../types/builtin-types';
import { sameType, type Type } from '../../types/type';
import { stageOfJump } from '../../validate/statement-rules';
import { allows, type Context, error, requireFeature } from '../context';
import { coerce, rejectMismatch } from '../expressions/conversion';
import { CONVERSION_OF_RETURN_VALUES } from '../expressions/features';
import { reject } from '../expressions/invalid';

export function checkJump(cx: Context, kind: Jump['kind'], span: ast.Span): Jump {
  if (kind === 'break') {
    if (cx.code.loopDepth + cx.code.switchDepth === 0)
      error(cx, 'misplaced-jump', "'break' must be inside a loop or a switch", span);
  } else if (kind === 'continue') {
    if (cx.code.loopDepth === 0) error(cx, 'misplaced-jump', "'continue' must be inside a loop", span);
  } else {
    requireFeature(cx, inStage(stageOfJump(kind)), `'${kind}'`, span);
  }
  return { kind, pos: span.pos };
}

export function checkTermination(cx: Context, span: ast.Span): Jump {
  if (requireFeature(cx, inStage('fragment'), "'terminateInvocation'", span)) cx.layout.terminatesInvocation = true;
  return { kind: 'discard', pos: span.pos };
}

function checkReturnValue(cx: Context, node: ast.Expression, type: Type): Expression {
  const value = cx.checkExpression(node);
  if (value.type === ERROR || type === ERROR) return value;
  if (type === VOID) return reject(cx, 'invalid-return', "a 'void' function cannot return a value", node);
  if (sameType(value.type, type)) return value;
  return allows(cx, CONVERSION_OF_RETURN_VALUES)
    ? coerce(cx, value, type, node)
    : rejectMismatch(cx, value, type, node);
}

export function checkReturn(cx: Context, node: ast.ReturnStatement): Return {
  const type = cx.currentFunction?.returnType ?? ERROR;
  if (!node.value && type !== VOID && type !== ERROR)
    error(cx, 'invalid-return', `this function must return a '${type.name}'`, node);
  const value = node.value && checkReturnValue(cx, node.value, type);
  cx.code.sawReturn = true;
  return { kind: 'return', value, pos: node.pos };
}
