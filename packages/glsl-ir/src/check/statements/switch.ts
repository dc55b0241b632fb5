/** `switch` (GLSL 4.60 section 6.2). */

import type { Position } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import type { Statement, Switch } from '../../ir/ir';
import { ERROR, INT, UINT } from '../../types/builtin-types';
import type { Type } from '../../types/type';
import { type Context, error } from '../context';
import { commonType, describeWord, promote, rejectMismatch } from '../expressions/conversion';
import type { StatementChecker } from './statement-checker';

interface OpenCase {
  labels: number[];
  isDefault: boolean;
  body: Statement[];
}

/** The label as a value of the selector's type. Where an `int` meets a `uint`, their bits are what is compared. */
function checkLabel(cx: Context, node: ast.Expression, selector: Type): number | undefined {
  const label = promote(cx, cx.checkExpression(node));
  if (label.type === ERROR) return undefined;
  if (label.kind !== 'constant') error(cx, 'not-constant', 'a case label must be a constant expression', node);
  else if (label.type !== INT && label.type !== UINT)
    error(cx, 'invalid-switch', `a case label must be ${describeWord(label.type)}, not '${label.type.name}'`, node);
  else if (selector !== INT && selector !== UINT) return undefined;
  else if (!commonType(cx, label.type, selector)) rejectMismatch(cx, label, selector, node);
  else return selector === INT ? Number(label.values[0]) | 0 : Number(label.values[0]) >>> 0;
  return undefined;
}

function addLabel(
  cx: Context,
  node: ast.CaseLabel,
  selector: Type,
  seen: Map<number | 'default', Position>,
  open: OpenCase,
): void {
  const label = node.value ? checkLabel(cx, node.value, selector) : 'default';
  if (label === undefined) return;
  const earlier = seen.get(label);
  if (earlier !== undefined) {
    error(cx, 'duplicate-case', `this switch already has the label '${label}'`, node, 'first used here', earlier);
    return;
  }
  seen.set(label, node.pos);
  if (label === 'default') open.isDefault = true;
  else open.labels.push(label);
}

export function checkSwitch(cx: Context, node: ast.SwitchStatement, checkStatement: StatementChecker): Switch {
  const selector = promote(cx, cx.checkExpression(node.selector));
  const { type } = selector;
  if (type !== INT && type !== UINT && type !== ERROR)
    error(cx, 'invalid-switch', `a switch needs ${describeWord(type)}, not '${type.name}'`, node.selector);

  const cases: OpenCase[] = [];
  const seen = new Map<number | 'default', Position>();
  let open: OpenCase = { labels: [], isDefault: false, body: [] };
  let previous: ast.Statement | undefined;
  cx.scope.enter();
  cx.code.switchDepth++;
  cx.code.controlDepth++;
  for (const statement of node.statements) {
    if (statement.kind === 'case') {
      if (previous?.kind !== 'case') {
        open = { labels: [], isDefault: false, body: [] };
        cases.push(open);
      }
      addLabel(cx, statement, type, seen, open);
    } else {
      if (!previous) error(cx, 'invalid-switch', 'a switch must start with a label', statement);
      checkStatement(cx, statement, open.body);
    }
    previous = statement;
  }
  if (previous?.kind === 'case')
    error(cx, 'invalid-switch', "the last label needs a statement, such as 'break;'", previous);
  cx.code.controlDepth--;
  cx.code.switchDepth--;
  cx.scope.leave();
  return { kind: 'switch', selector, cases, pos: node.pos };
}
