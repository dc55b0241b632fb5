import type { BuiltinVariable } from '@tepui/glsl-ir';
import { declareLimits } from './variables/limits';
import { declarePerVertex } from './variables/per-vertex';
import { declareStageVariables } from './variables/stages';
import { declareState } from './variables/state';
import { builtinVariable, type VariableTable } from './variables/variable-row';

function makeVariables(): Map<string, BuiltinVariable[]> {
  const made = new Map<string, BuiltinVariable[]>();
  const add: VariableTable['add'] = (name, variable) => {
    made.set(`gl_${name}`, [...(made.get(`gl_${name}`) ?? []), variable]);
  };
  const declare: VariableTable['declare'] = (names, ...description) => {
    for (const name of names.split(' ')) add(name, builtinVariable(`gl_${name}`, ...description));
  };
  for (const declareSection of [declarePerVertex, declareStageVariables, declareState, declareLimits])
    declareSection({ declare, add });
  return made;
}

let variables: Map<string, BuiltinVariable[]> | undefined;

/** Every form of every built-in variable and constant, by name. */
export function variableTable(): ReadonlyMap<string, readonly BuiltinVariable[]> {
  variables ??= makeVariables();
  return variables;
}
