import type { Statement, Switch, SwitchCase } from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import { createConst } from '../ir/create';
import type { Case, Value } from '../ir/nir';
import type { Translation } from './context';

/** May say yes wrongly, which only costs a test. */
function canReachEnd(statements: readonly Statement[]): boolean {
  return statements.every((statement) => {
    if (statement.kind === 'if') return canReachEnd(statement.whenTrue) || canReachEnd(statement.whenFalse);
    return !['break', 'continue', 'return', 'discard'].includes(statement.kind);
  });
}

function matchesAny(b: Builder, selector: Value, labels: readonly number[], earlier?: Value): Value {
  let matched = earlier;
  for (const label of labels) {
    const equal = b.op('eq', selector, createConst(selector.type, [label]));
    matched = matched ? b.op('or', matched, equal) : equal;
  }
  return matched ?? b.bool(false);
}

/** Cases that fall into one another become one, in which each part runs if control entered at it or before it. */
function translateRun(cx: Translation, selector: Value, run: readonly SwitchCase[]): Case {
  const b = cx.builder;
  const body = b.nested('break', () => {
    let entered: Value | undefined;
    for (const [i, part] of run.slice(0, -1).entries()) {
      if (part.isDefault)
        entered = b.op(
          'not',
          matchesAny(
            b,
            selector,
            run.slice(i + 1).flatMap((later) => later.labels),
          ),
        );
      else entered = matchesAny(b, selector, part.labels, entered);
      b.if(entered, () => cx.statements(part.body));
    }
    cx.statements(run[run.length - 1].body);
    return undefined;
  });
  return { labels: run.flatMap((part) => part.labels), isDefault: run.some((part) => part.isDefault), body };
}

export function translateSwitch(cx: Translation, statement: Switch): void {
  const b = cx.builder;
  const selector = cx.value(statement.selector);
  const cases: Case[] = [];
  let start = 0;
  for (const [i, part] of statement.cases.entries()) {
    if (i < statement.cases.length - 1 && canReachEnd(part.body)) continue;
    cases.push(translateRun(cx, selector, statement.cases.slice(start, i + 1)));
    start = i + 1;
  }
  if (!cases.some((item) => item.isDefault))
    cases.push({ labels: [], isDefault: true, body: b.nested('break', () => undefined) });
  b.switch(selector, cases);
}
