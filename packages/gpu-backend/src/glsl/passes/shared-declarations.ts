import { UNSET, type Variable } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import type { Program } from '@tepui/linker';
import { type NirVariable, programToNir } from '@tepui/nir';

function speaksForOthers({ mode, builtin, qualifiers, initializer }: Variable, stage: Stage): boolean {
  if (builtin) return false;
  if (mode === 'out') return stage !== 'fragment';
  return mode === 'uniform' && (qualifiers.binding !== UNSET || qualifiers.location !== UNSET || initializer !== null);
}

/**
 * For each stage, the declarations that another stage may rely on even if this one makes no use of them: a varying, or
 * one that gives a uniform its binding, location or value.
 */
export function findSharedDeclarations(program: Program): NirVariable[][] {
  const stages = program.stages.map((linked) => ({
    ...linked,
    globals: linked.globals.map((global) => ({ ...global, active: true })),
  }));
  return programToNir({ ...program, stages }).shaders.map(({ globals, stage }, i) => {
    const shared = program.stages[i].globals.filter(({ variable }) => speaksForOthers(variable, stage));
    const types = new Map(shared.map(({ variable }) => [variable.name, variable.type]));
    return globals.filter(({ name, type }) => types.get(name) === type);
  });
}
