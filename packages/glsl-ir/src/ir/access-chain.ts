/** A chain of members, subscripts and swizzles, such as `lights[i].color.rgb`. */

import type { Expression, FieldAccess, IndexAccess, Swizzle, Variable } from './ir';

export function isLink(expression: Expression): expression is FieldAccess | IndexAccess | Swizzle {
  return expression.kind === 'field' || expression.kind === 'index' || expression.kind === 'swizzle';
}

/** The variable at the start of the chain, if it starts at one. */
export function chainRoot(expression: Expression): Variable | undefined {
  let link = expression;
  while (isLink(link)) link = link.object;
  return link.kind === 'variable' ? link.variable : undefined;
}
