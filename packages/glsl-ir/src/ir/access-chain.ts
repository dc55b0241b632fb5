/** A chain of members, subscripts and swizzles, such as `lights[i].color.rgb`. */

import { createVariable } from './create';
import type { Expression, FieldAccess, IndexAccess, Swizzle, Variable } from './ir';

export function isLink(expression: Expression): expression is FieldAccess | IndexAccess | Swizzle {
  return expression.kind === 'field' || expression.kind === 'index' || expression.kind === 'swizzle';
}

/** Where the chain starts. */
export function chainStart(expression: Expression): Expression {
  let link = expression;
  while (isLink(link)) link = link.object;
  return link;
}

/** The variable at the start of the chain, if it starts at one. Behind a reference, a buffer is made up to stand for it. */
export function chainRoot(expression: Expression): Variable | undefined {
  const start = chainStart(expression);
  if (start.kind === 'dereference')
    return createVariable('', start.type, 'buffer', 'none', start.type.kind === 'struct' ? start.type.pos : start.pos);
  return start.kind === 'variable' ? start.variable : undefined;
}
