import { BOOL } from '@tepui/glsl-ir';
import { createConst, createNirVariable, createNode, type NirVariable, type Value } from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import type { Statement, Switch } from '../../text/statement';
import { countedLoop } from './counted-loop';
import { rewriteStatements } from './walk';

/** Calls `visit` with each list that ends in a jump of this kind, outside any inner loop. Inner switches are gone. */
function forEachExit(statements: Statement[], kind: 'break' | 'continue', visit: (list: Statement[]) => void): void {
  for (const statement of statements) {
    if (statement.kind !== 'if') continue;
    forEachExit(statement.whenTrue, kind, visit);
    forEachExit(statement.whenFalse, kind, visit);
  }
  if (statements.at(-1)?.kind === kind) visit(statements);
}

function declare(name: string, value: Value, out: Statement[]): NirVariable {
  const variable = createNirVariable(name, value.type, 'local', value.precision, value.pos);
  out.push({ kind: 'declare', variable, value, mutable: true, zeroed: false });
  return variable;
}

function lowerSwitch({ selector, cases }: Switch, out: Statement[]): void {
  const chosen = selector.op === 'load' ? selector : loadOf(declare('selector', selector, out));
  let chain = cases.find(({ isDefault }) => isDefault)?.body ?? [];
  for (const { labels, body } of cases.filter(({ isDefault }) => !isDefault).reverse()) {
    const tests: Value[] = labels.map((label) =>
      createNode('eq', BOOL, [chosen, createConst(chosen.type, [label])], null),
    );
    const condition = tests.reduce((left, right) => createNode('or', BOOL, [left, right], null));
    chain = [{ kind: 'if', condition, whenTrue: body, whenFalse: chain }];
  }
  let breaks = false;
  forEachExit(chain, 'break', () => {
    breaks = true;
  });
  if (!breaks) {
    for (const statement of chain) out.push(statement);
    return;
  }
  // A loop of one round gives `break` somewhere to go, but would also catch `continue`.
  let continued: NirVariable | undefined;
  forEachExit(chain, 'continue', (list) => {
    continued ??= declare('continued', createConst(BOOL, [0]), out);
    list.splice(
      -1,
      1,
      { kind: 'assign', place: continued.place, components: null, value: createConst(BOOL, [1]) },
      { kind: 'break' },
    );
  });
  out.push({ ...countedLoop(1, () => undefined), body: chain });
  if (continued)
    out.push({ kind: 'if', condition: loadOf(continued), whenTrue: [{ kind: 'continue' }], whenFalse: [] });
}

/** Turns each `switch` into a chain of `if`s, for ES 1.00. */
export function lowerSwitches(body: Statement[]): Statement[] {
  return rewriteStatements(body, (statement, out) => {
    if (statement.kind === 'switch') lowerSwitch(statement, out);
    else out.push(statement);
  });
}
