import type { Value } from '@tepui/nir';
import type { Statement } from '../../text/statement';

/** Visits the expressions that belong to a statement itself, and not to those inside it. */
export function forEachRoot(statement: Statement, visit: (value: Value) => void): void {
  switch (statement.kind) {
    case 'assign':
      visit(statement.place);
      visit(statement.value);
      break;
    case 'declare':
    case 'evaluate':
    case 'return':
      if (statement.value) visit(statement.value);
      break;
    case 'if':
    case 'loop':
      if (statement.condition) visit(statement.condition);
      break;
    case 'switch':
      visit(statement.selector);
      break;
  }
}

/** Visits each statement, before those inside it. */
export function forEachStatement(statements: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of statements) {
    visit(statement);
    if (statement.kind === 'if') {
      forEachStatement(statement.whenTrue, visit);
      forEachStatement(statement.whenFalse, visit);
    } else if (statement.kind === 'loop') {
      if (statement.init) visit(statement.init);
      forEachStatement(statement.body, visit);
      forEachStatement(statement.step, visit);
    } else if (statement.kind === 'switch') {
      for (const { body } of statement.cases) forEachStatement(body, visit);
    }
  }
}

/** Rebuilds each list from the inside out. `rewrite` adds to `out` what stands for one statement. */
export function rewriteStatements(
  statements: readonly Statement[],
  rewrite: (statement: Statement, out: Statement[]) => void,
): Statement[] {
  const out: Statement[] = [];
  for (const statement of statements) {
    if (statement.kind === 'if') {
      statement.whenTrue = rewriteStatements(statement.whenTrue, rewrite);
      statement.whenFalse = rewriteStatements(statement.whenFalse, rewrite);
    } else if (statement.kind === 'loop') {
      statement.body = rewriteStatements(statement.body, rewrite);
      statement.step = rewriteStatements(statement.step, rewrite);
    } else if (statement.kind === 'switch') {
      for (const item of statement.cases) item.body = rewriteStatements(item.body, rewrite);
    }
    rewrite(statement, out);
  }
  return out;
}

export function someValue(value: Value, test: (part: Value) => boolean): boolean {
  return test(value) || value.args.some((arg) => someValue(arg, test));
}
