import { BOOL, INT } from '@tepui/glsl-ir';
import { createConst, createNirVariable, createNode, type NirVariable } from '@tepui/nir';
import { assign, loadOf } from './build-statements';
import type { If, Statement } from './statement';

/** Adds an `if` and the `if`s that end its `else`s, in runs. The last `else` of a run says that the next is needed. */
function addChain(first: If, out: Statement[], longest: number): void {
  let run: NirVariable | undefined;
  let link: Statement | undefined = first;
  let levels = 0;
  const runs: Statement[] = [first];
  while (link?.kind === 'if') {
    const whenFalse: Statement[] = link.whenFalse;
    const next: Statement | undefined = whenFalse.at(-1)?.kind === 'if' ? whenFalse.pop() : undefined;
    const rest = cutChains(whenFalse, longest);
    link.whenTrue = cutChains(link.whenTrue, longest);
    link.whenFalse = rest;
    levels += rest.length > 0 ? 2 : 1;
    if (next && levels > longest) {
      run ??= createNirVariable('run', INT, 'local');
      const number = createConst(INT, [runs.length]);
      rest.push(assign(run, number));
      const condition = createNode('eq', BOOL, [loadOf(run), number], null);
      runs.push({ kind: 'if', condition, whenTrue: [next], whenFalse: [] });
      levels = 0;
    } else if (next) rest.push(next);
    link = next;
  }
  if (run) out.push(assign(run, createConst(INT, [0])));
  for (const statement of runs) out.push(statement);
}

/** For a target that counts each `else if` as a level of nesting. It runs before locals are declared. */
export function cutChains(statements: readonly Statement[], longest: number): Statement[] {
  const out: Statement[] = [];
  for (const statement of statements) {
    if (statement.kind === 'if') {
      addChain(statement, out, longest);
      continue;
    }
    if (statement.kind === 'loop') statement.body = cutChains(statement.body, longest);
    if (statement.kind === 'switch') for (const arm of statement.cases) arm.body = cutChains(arm.body, longest);
    out.push(statement);
  }
  return out;
}
