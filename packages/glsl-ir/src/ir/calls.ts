/** Which functions call which. Chains of calls can be thousands long, so nothing here recurses. */

import type { Type } from '../types/type';
import type { IrFunction } from './ir';
import { walkStatements } from './walk';

/** `mix(vec3, vec3, float)`. */
export function describeCall(name: string, args: readonly { readonly type: Type }[]): string {
  return `${name}(${args.map(({ type }) => type.name).join(', ')})`;
}

export function implementationsOf(functions: readonly IrFunction[], subroutineType: string): IrFunction[] {
  return functions.filter((fn) => fn.body && fn.subroutineTypes.includes(subroutineType));
}

/** A call through a subroutine uniform can run any function of its type. */
function calleesOf(caller: IrFunction, subroutines: readonly IrFunction[]): readonly IrFunction[] {
  if (subroutines.length === 0) return caller.callees;
  const callees = new Set(caller.callees);
  walkStatements(caller.body ?? [], (node) => {
    if (node.kind === 'subroutine-call')
      for (const fn of implementationsOf(subroutines, node.prototype.name)) callees.add(fn);
  });
  return [...callees];
}

/** The functions, each after its callees. Recursion (GLSL 4.60 section 6.1.2) is handed to `onCycle`. */
export function sortFunctions(functions: readonly IrFunction[], onCycle: (cycle: IrFunction[]) => void): IrFunction[] {
  const subroutines = functions.filter((fn) => fn.subroutineTypes.length > 0);
  const sorted = new Set<IrFunction>();
  const opened = new Set<IrFunction>();
  const path: IrFunction[] = [];
  /** What is left to visit: of all the functions, and then of the callees of each one on the path. */
  const pending = [functions.toReversed()];
  while (pending.length > 0) {
    const next = pending[path.length].pop();
    if (!next) {
      pending.pop();
      const finished = path.pop();
      if (finished) sorted.add(finished);
    } else if (!opened.has(next)) {
      opened.add(next);
      path.push(next);
      pending.push(calleesOf(next, subroutines).toReversed());
    } else if (!sorted.has(next)) onCycle(path.slice(path.indexOf(next)));
  }
  return [...sorted];
}

/** `a -> b -> a`, with the middle of a long one left out. */
export function describeCycle(cycle: readonly IrFunction[]): string {
  const names = [...cycle, cycle[0]].map((fn) => fn.name);
  if (cycle.length > 8) names.splice(4, cycle.length - 7, '...');
  return names.join(' -> ');
}
