/** GLSL 4.60 section 6.1: no function may reach itself, even on a path that never runs. */
import { describeCycle, sortFunctions } from '../../ir/calls';
import type { IrFunction } from '../../ir/ir';
import type { Context } from '../context';
import { error } from '../context';

export function checkRecursion(cx: Context): void {
  let first: IrFunction[] | undefined;
  sortFunctions(cx.functions, (cycle) => {
    first ??= cycle;
  });
  if (!first) return;
  const help = first.length > 1 ? `the calls are ${describeCycle(first)}` : undefined;
  error(cx, 'recursion', `'${first[0].name}' calls itself, and GLSL has no recursion`, first[0], help);
}
