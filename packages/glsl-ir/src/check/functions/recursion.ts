/** GLSL 4.60 section 6.1: no function may reach itself, even on a path that never runs. */
import type { IrFunction } from '../../ir/ir';
import type { Context } from '../context';

const LONGEST_CYCLE_SHOWN = 8;

/** A call through a subroutine uniform can reach every function of its type. */
function reachedBy(cx: Context, caller: IrFunction): readonly IrFunction[] {
  const types = cx.code.subroutineCalls.get(caller);
  if (!types) return caller.callees;
  return caller.callees.concat(cx.functions.filter((f) => f.subroutineTypes.some((type) => types.has(type))));
}

function reportCycle(cx: Context, cycle: readonly IrFunction[]): void {
  const [{ name, pos }] = cycle;
  const names = cycle.slice(0, LONGEST_CYCLE_SHOWN).map((f) => f.name);
  if (cycle.length > names.length) names.push('...');
  const diagnostic = cx.reporter.error('recursion', `'${name}' calls itself, and GLSL has no recursion`, pos);
  if (cycle.length > 1) diagnostic.notes.push({ message: `the calls are ${[...names, name].join(' -> ')}` });
}

/** A depth-first search with its own stack, since chains of calls can be thousands long. */
export function checkRecursion(cx: Context): void {
  const states = new Map<IrFunction, 'open' | 'done'>();
  const path: { caller: IrFunction; callees: readonly IrFunction[]; next: number }[] = [];
  const open = (caller: IrFunction): void => {
    states.set(caller, 'open');
    path.push({ caller, callees: reachedBy(cx, caller), next: 0 });
  };
  for (const root of cx.functions) {
    if (!states.has(root)) open(root);
    while (path.length > 0) {
      const top = path[path.length - 1];
      if (top.next === top.callees.length) {
        states.set(top.caller, 'done');
        path.pop();
        continue;
      }
      const callee = top.callees[top.next++];
      const state = states.get(callee);
      if (!state) open(callee);
      if (state !== 'open') continue;
      const callers = path.map(({ caller }) => caller);
      reportCycle(cx, callers.slice(callers.indexOf(callee)));
      return;
    }
  }
}
