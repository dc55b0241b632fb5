import type { ast } from '@tepui/glsl-parser';
import type { Expression, If, Statement } from '../../ir/ir';
import { createRunNumber, endsRun, type RunNumber } from '../chains';
import type { Context } from '../context';
import { requireBoolean } from '../expressions/operators';
import { withHints } from './hints';
import type { StatementChecker } from './statement-checker';

const NOTHING: readonly Statement[] = [];

/** Each branch is a scope, with or without braces (GLSL 4.60 section 4.2). */
function checkBranch(cx: Context, node: ast.Statement, checkStatement: StatementChecker): Statement[] {
  const out: Statement[] = [];
  cx.scope.enter();
  if (node.kind !== 'block') checkStatement(cx, node, out);
  else for (const statement of node.statements) checkStatement(cx, statement, out);
  cx.scope.leave();
  return out;
}

const evaluate = (expression: Expression): Statement => ({ kind: 'evaluate', expression, pos: expression.pos });

/** An `if` and all its `else if`s. In a long chain, the last `else` of each run names the next run. */
export function checkIf(cx: Context, node: ast.IfStatement, out: Statement[], checkStatement: StatementChecker): void {
  const { controlDepth } = cx.code;
  const chain: [ast.IfStatement, Expression, Statement[]][] = [];
  let last: ast.Statement | null = node;
  for (; last?.kind === 'if'; last = last.whenFalse) {
    const condition = requireBoolean(cx, cx.checkExpression(last.condition), last.condition);
    cx.code.controlDepth++;
    chain.push([last, condition, checkBranch(cx, last.whenTrue, checkStatement)]);
  }
  let rest = last ? checkBranch(cx, last, checkStatement) : NOTHING;
  cx.code.controlDepth = controlDepth;

  const later: If[] = [];
  let run: RunNumber | undefined;
  for (let i = chain.length - 1, links = 1; i >= 0; i--, links++) {
    const [{ attributes, pos }, condition, whenTrue] = chain[i];
    rest = [withHints<If>(cx, attributes, { kind: 'if', condition, whenTrue, whenFalse: rest, pos })];
    if (i === 0 || !endsRun(links, chain.length)) continue;
    run ??= createRunNumber(cx, node.pos);
    later.push({ kind: 'if', condition: run.is(later.length + 1), whenTrue: rest, whenFalse: NOTHING, pos });
    rest = [evaluate(run.set(later.length))];
    links = 0;
  }
  if (run) out.push(evaluate(run.set(0)));
  out.push(rest[0]);
  for (const statement of later.reverse()) out.push(statement);
}
