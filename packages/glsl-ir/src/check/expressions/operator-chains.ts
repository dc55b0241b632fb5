/** Walks along `a + b + c` and `a ? b : c ? d : e` without recursion, since they are as deep as they are long. */

import type { ast } from '@tepui/glsl-parser';
import { createAssignment } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import { canHold, createRunNumber, createTemporary, endsRun, inTurn, type RunNumber } from '../chains';
import type { Context } from '../context';
import { observed } from '../observer';
import { convert } from './conversion';
import { sequence } from './folding';
import { applyBinary, applyConditional, requireBoolean } from './operators';

/** An operand that may not be evaluated is inside control flow. */
function checkBranch(cx: Context, node: ast.Expression): Expression {
  cx.code.controlDepth++;
  const value = cx.checkExpression(node);
  cx.code.controlDepth--;
  return value;
}

function checkLink(cx: Context, node: ast.BinaryExpression, left: Expression): Expression {
  const mayBeSkipped = node.operator === '&&' || node.operator === '||';
  return applyBinary(cx, node, left, mayBeSkipped ? checkBranch(cx, node.right) : cx.checkExpression(node.right));
}

const isSettled = (value: Expression): boolean => value.kind === 'constant' || value.type === ERROR;

export function checkBinary(cx: Context, node: ast.BinaryExpression): Expression {
  if (node.left.kind !== 'binary') return checkLink(cx, node, cx.checkExpression(node.left));
  const chain: ast.BinaryExpression[] = [];
  let first: ast.Expression = node;
  for (; first.kind === 'binary'; first = first.left) chain.push(first);

  const earlier: Expression[] = [];
  let value = cx.checkExpression(first);
  for (let i = chain.length - 1, links = 1; i >= 0; i--, links++) {
    value = observed(cx, chain[i], checkLink(cx, chain[i], value));
    if (!endsRun(links, chain.length) || isSettled(value)) continue;
    if (value.kind === 'binary' && value.operator === ',') {
      earlier.push(value.left);
      value = value.right;
    } else if (canHold(cx, value, links)) {
      const part = createTemporary(cx, 'part', value);
      earlier.push(createAssignment(part, value, value.pos));
      value = part;
    } else continue;
    links = 0;
  }
  return earlier.length === 0 || value.type === ERROR ? value : inTurn([...earlier, value], node.pos);
}

/** The first run gives the result, unless it has come to its end and named the next, and so on. */
function joinRuns(cx: Context, first: Expression, later: readonly Expression[], run: RunNumber): Expression {
  const { type, precision, pos } = first;
  const result = createTemporary(cx, 'choice', first);
  const tries = later.map((value, i): Expression => {
    const whenTrue = createAssignment(result, value, pos);
    return { kind: 'conditional', type, precision, pos, condition: run.is(i + 1), whenTrue, whenFalse: result };
  });
  return inTurn([run.set(0), createAssignment(result, first, pos), ...tries.reverse(), result], pos);
}

export function checkConditional(cx: Context, node: ast.ConditionalExpression): Expression {
  const { controlDepth } = cx.code;
  const chain: [ast.ConditionalExpression, Expression, Expression][] = [];
  let last: ast.Expression = node;
  for (; last.kind === 'conditional'; last = last.whenFalse) {
    const condition = requireBoolean(cx, cx.checkExpression(last.condition), last.condition);
    cx.code.controlDepth++;
    chain.push([last, condition, cx.checkExpression(last.whenTrue)]);
  }
  let value = cx.checkExpression(last);
  cx.code.controlDepth = controlDepth;

  let later: Expression[] = [];
  let run: RunNumber | undefined;
  for (let i = chain.length - 1, links = 1; i >= 0; i--, links++) {
    const before = value.type;
    value = applyConditional(cx, ...chain[i], value);
    const { type, pos } = value;
    if (isSettled(value)) continue;
    if (type !== before) later = later.map((earlier) => convert(cx, earlier, type));
    if (i === 0 || !endsRun(links, chain.length) || !canHold(cx, value, links)) continue;
    run ??= createRunNumber(cx, node.pos);
    value = sequence(run.set(later.push(value)), createTemporary(cx, 'unused', value), pos);
    links = 0;
  }
  return run && value.type !== ERROR ? joinRuns(cx, value, later, run) : value;
}
