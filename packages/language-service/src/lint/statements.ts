/** The statements of the syntax tree, which keeps the blocks and the chains that the IR takes apart. */
import type { ast } from '@tepui/glsl-parser';

export type Statement = ast.Statement;

export function partsOf(statement: Statement): readonly Statement[] {
  switch (statement.kind) {
    case 'block':
    case 'switch':
      return statement.statements;
    case 'if':
      return statement.whenFalse ? [statement.whenTrue, statement.whenFalse] : [statement.whenTrue];
    case 'loop':
      return statement.init ? [statement.init, statement.body] : [statement.body];
    default:
      return [];
  }
}

/** Each comes before its parts. A chain of `else if`s is as deep as it is long, so this does not recurse. */
export function statementsIn(root: Statement): Statement[] {
  const all = [root];
  for (const statement of all) for (const part of partsOf(statement)) all.push(part);
  return all;
}
