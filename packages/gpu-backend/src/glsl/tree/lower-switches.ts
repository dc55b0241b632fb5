import { BOOL } from '@tepui/glsl-ir';
import { createConst, createNirVariable, createNode, type NirVariable, type Value } from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import { isAtom } from '../../text/flatten-conditions';
import { type Case, exits, type If, type Statement, type Switch } from '../../text/statement';
import { countedLoop } from './counted-loop';
import { rewriteStatements } from './walk';

/** Each `else if` is a level of nesting, so more cases than this leave by `break` instead. */
const LONGEST_CHAIN = 32;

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

/** Halved, so that many labels do not make a deep tree. */
function matches(selector: Value, labels: readonly number[]): Value {
  if (labels.length === 1) return createNode('eq', BOOL, [selector, createConst(selector.type, labels)], null);
  const half = labels.length >> 1;
  return createNode(
    'or',
    BOOL,
    [matches(selector, labels.slice(0, half)), matches(selector, labels.slice(half))],
    null,
  );
}

function chainOf(selector: Value, cases: readonly Case[]): Statement[] {
  const otherwise = cases.find(({ isDefault }) => isDefault)?.body ?? [];
  const branches = cases
    .filter(({ isDefault }) => !isDefault)
    .map(
      ({ labels, body }): If => ({ kind: 'if', condition: matches(selector, labels), whenTrue: body, whenFalse: [] }),
    );
  if (branches.length <= LONGEST_CHAIN)
    return branches.reduceRight((whenFalse: Statement[], branch) => [{ ...branch, whenFalse }], otherwise);
  for (const { whenTrue } of branches) if (!exits(whenTrue)) whenTrue.push({ kind: 'break' });
  return [...branches, ...otherwise];
}

function lowerSwitch({ selector, cases }: Switch, out: Statement[]): void {
  const chain = chainOf(isAtom(selector) ? selector : loadOf(declare('selector', selector, out)), cases);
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
