/** Checks a stage's calls and orders its functions. Call chains can be very long, so nothing here recurses. */
import type { IrFunction, Shader } from '@tepui/glsl-ir';
import { walkStatements } from '@tepui/glsl-ir/internal';
import type { Position } from '@tepui/glsl-parser';
import { at, type LinkContext, report } from '../context';

/** The functions that a call in a function's body can run. */
export type Callees = (caller: IrFunction) => readonly IrFunction[];

export function signatureOf({ name, parameters }: IrFunction): string {
  return `${name}(${parameters.map(({ type }) => type.name).join(', ')})`;
}

export function implementationsOf(functions: readonly IrFunction[], subroutineType: string): IrFunction[] {
  return functions.filter(({ subroutineTypes, body }) => body && subroutineTypes.includes(subroutineType));
}

/** A call through a subroutine uniform can run any function of its type. */
export function findCallees({ functions }: Shader): Callees {
  if (functions.every(({ subroutineTypes }) => subroutineTypes.length === 0)) return (caller) => caller.callees;
  const all = new Map<IrFunction, IrFunction[]>();
  for (const caller of functions) {
    const types = new Set<string>();
    walkStatements(caller.body ?? [], (node) => {
      if (node.kind === 'subroutine-call') types.add(node.prototype.name);
    });
    all.set(caller, [...caller.callees, ...[...types].flatMap((type) => implementationsOf(functions, type))]);
  }
  return (caller) => all.get(caller) ?? [];
}

export function callsUndefined({ functions }: Shader): boolean {
  return functions.some(({ callees }) => callees.some(({ body }) => !body));
}

function positionOfCall(caller: IrFunction, callee: IrFunction): Position {
  let pos: Position | undefined;
  walkStatements(caller.body ?? [], (node) => {
    if (node.kind === 'call' && node.callee === callee) pos ??= node.pos;
    if (node.kind === 'subroutine-call' && callee.subroutineTypes.includes(node.prototype.name)) pos ??= node.pos;
  });
  return pos ?? caller.pos;
}

export function reportUndefined(context: LinkContext, shader: Shader, callee: IrFunction, callPos: Position): void {
  report(context, {
    code: 'undefined-function',
    message: `'${signatureOf(callee)}' is called but never defined`,
    here: at(shader, callPos, 'called here'),
    there: at(shader, callee.pos, 'declared here'),
  });
}

function reportCycle(context: LinkContext, shader: Shader, cycle: readonly IrFunction[]): void {
  const [callee] = cycle;
  const names = cycle.map(({ name }) => name);
  const shown = names.length > 8 ? [...names.slice(0, 4), '...', ...names.slice(-3)] : names;
  report(context, {
    code: 'recursion',
    message: `GLSL does not allow recursion: ${[...shown, callee.name].join(' -> ')}`,
    here: at(shader, positionOfCall(cycle[cycle.length - 1], callee), `'${callee.name}' is called here`),
    there: at(shader, callee.pos, 'while it is still running'),
  });
}

/**
 * Every function, each after its callees. Recursion (GLSL 4.60 section 6.1.2) is an error even in code that never runs,
 * and in ES so is a call of a function with no body.
 */
export function sortFunctions(context: LinkContext, shader: Shader, calleesOf: Callees): IrFunction[] {
  const sorted: IrFunction[] = [];
  const finished = new Map<IrFunction, boolean>();
  const path: IrFunction[] = [];
  const cursors: number[] = [];
  for (const root of shader.functions) {
    if (!root.body || finished.has(root)) continue;
    finished.set(root, false);
    path.push(root);
    cursors.push(0);
    while (path.length > 0) {
      const top = path.length - 1;
      const caller = path[top];
      const callees = calleesOf(caller);
      if (cursors[top] === callees.length) {
        finished.set(caller, true);
        sorted.push(caller);
        path.pop();
        cursors.pop();
        continue;
      }
      const callee = callees[cursors[top]++];
      const state = finished.get(callee);
      if (state === false) reportCycle(context, shader, path.slice(path.indexOf(callee)));
      if (state !== undefined) continue;
      finished.set(callee, !callee.body);
      if (callee.body) {
        path.push(callee);
        cursors.push(0);
      } else if (context.es) reportUndefined(context, shader, callee, positionOfCall(caller, callee));
    }
  }
  return sorted;
}
