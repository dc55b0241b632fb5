/** Checks a stage's calls and orders its functions. */

export function signatureOf(fn: IrFunction): string {
  return describeCall(fn.name, fn.parameters);
}

import type { Position } from '@tepui/base';
import type { IrFunction, Shader } from '@tepui/glsl-ir';
import { describeCall, describeCycle, sortFunctions, walkStatements } from '@tepui/glsl-ir';
import { at, type LinkContext, report } from '../context';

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

  report(context, {
    code: 'recursion',
    message: `GLSL does not allow recursion: ${describeCycle(cycle)}`,
    here: at(shader, positionOfCall(cycle[cycle.length - 1], callee), `'${callee.name}' is called here`),
    there: at(shader, callee.pos, 'while it is still running'),
  });
}

/**
 * The defined functions, each after its callees. Recursion (GLSL 4.60 section 6.1.2) is an error even in code that never
 * runs, and in an ES program so is a call of a function with no body.
 */
export function checkCalls(context: LinkContext, shader: Shader): IrFunction[] {
  const defined = shader.functions.filter((fn) => fn.body);
  const missing = new Set<IrFunction>();
  for (const caller of context.es && !context.options.exports ? defined : []) {
    for (const callee of caller.callees) {
      if (callee.body || missing.has(callee)) continue;
      missing.add(callee);
      reportUndefined(context, shader, callee, positionOfCall(caller, callee));
    }
  }
  return sortFunctions(defined, (cycle) => reportCycle(context, shader, cycle)).filter((fn) => fn.body);
}
