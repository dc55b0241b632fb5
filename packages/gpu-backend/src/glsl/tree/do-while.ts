import type { Value } from '@tepui/nir';
import { negate } from '../../text/negate';
import type { Loop, Statement } from '../../text/statement';
import { someValue } from './walk';

export interface DoWhile {
  readonly body: readonly Statement[];
  readonly condition: Value;
}

function continues(statements: readonly Statement[]): boolean {
  return statements.some((statement) => {
    if (statement.kind === 'if') return continues(statement.whenTrue) || continues(statement.whenFalse);
    if (statement.kind === 'switch') return statement.cases.some(({ body }) => continues(body));
    return statement.kind === 'continue';
  });
}

/** An endless loop that ends in `if (c) break;` is `do ... while (!c)`, if `c` can stand outside the body. */
export function asDoWhile({ init, condition, step, body }: Loop): DoWhile | undefined {
  const exit = body.at(-1);
  if (init || condition || step.length > 0 || exit?.kind !== 'if' || exit.whenFalse.length > 0) return undefined;
  if (exit.whenTrue[0]?.kind !== 'break' || continues(body)) return undefined;
  const declared = new Set(body.map((statement) => statement.kind === 'declare' && statement.variable));
  if (someValue(exit.condition, (part) => part.op === 'variable' && declared.has(part.data))) return undefined;
  return { body: body.slice(0, -1), condition: negate(exit.condition) };
}
