import { appendTo, lazy } from '@tepui/base';
import type { BuiltinVariable } from '@tepui/glsl-ir';
import { declareLimits } from './variables/limits';
import { declarePerVertex } from './variables/per-vertex';
import { declareStageVariables } from './variables/stages';
import { declareState } from './variables/state';
import { builtinVariable, type VariableTable } from './variables/variable-row';

/** Every form of every built-in variable and constant, by name. */
export const variableTable = /* @__PURE__ */ lazy((): ReadonlyMap<string, readonly BuiltinVariable[]> => {
  const made = new Map<string, BuiltinVariable[]>();
  const add: VariableTable['add'] = (name, variable) => appendTo(made, `gl_${name}`, variable);
  const declare: VariableTable['declare'] = (names, ...description) => {
    for (const name of names.split(' ')) add(name, builtinVariable(`gl_${name}`, ...description));
  };
  for (const declareSection of [declarePerVertex, declareStageVariables, declareState, declareLimits])
    declareSection({ declare, add });
  return made;
});
