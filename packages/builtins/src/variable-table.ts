import { appendTo, lazy } from '@tepui/base';
import type { BuiltinVariable } from '@tepui/glsl-ir';
import { builtinVariable, type VariableTable } from './variables/variable-row';

export type VariableSection = (table: VariableTable) => void;

/** Gives every form of each built-in variable and constant, by name. */
export type Variables = () => ReadonlyMap<string, readonly BuiltinVariable[]>;

export function createVariableTable(...lists: (readonly VariableSection[])[]): Variables {
  return lazy(() => {
    const made = new Map<string, BuiltinVariable[]>();
    const add: VariableTable['add'] = (name, variable) => appendTo(made, `gl_${name}`, variable);
    const declare: VariableTable['declare'] = (names, ...description) => {
      for (const name of names.split(' ')) add(name, builtinVariable(`gl_${name}`, ...description));
    };
    for (const declareSection of lists.flat()) declareSection({ declare, add });
    return made;
  });
}
