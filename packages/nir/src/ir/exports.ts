import type { NirFunction, NirShader, NirVariable } from './nir';
import { forEachInstruction, mainOf } from './query';

/** The functions that are called from outside, which must stay, with their parameters. */
export function rootsOf(shader: NirShader): NirFunction[] {
  return [mainOf(shader), ...(shader.exports ?? []).map((exported) => exported.function)];
}

/** For each function, those of `globals` that it or its callees use. */
export function findReachedGlobals(
  shader: NirShader,
  globals: ReadonlySet<NirVariable>,
): Map<NirFunction, Set<NirVariable>> {
  const reached = new Map<NirFunction, Set<NirVariable>>();
  for (const fn of shader.functions) {
    const own = new Set<NirVariable>();
    forEachInstruction(fn.body, (instruction) => {
      for (const arg of instruction.args) if (arg.op === 'variable' && globals.has(arg.data)) own.add(arg.data);
      if (instruction.op === 'call') for (const variable of reached.get(instruction.data) ?? []) own.add(variable);
    });
    reached.set(fn, own);
  }
  return reached;
}
