import type { BuiltinLibrary, BuiltinSignature, Type } from '@tepui/glsl-ir';
import { coreFunctions, LATER_VARIABLES } from './core';
import { EARLY_VARIABLES } from './early';
import { EXTENSION_FUNCTIONS, EXTENSION_VARIABLES } from './extensions/sections';
import { createFunctionTable } from './function-table';
import { createLibrary } from './library';
import { createVariableTable } from './variable-table';
import { stateStruct } from './variables/state';

export const allFunctions = /* @__PURE__ */ createFunctionTable(EXTENSION_FUNCTIONS, coreFunctions);
const allVariables = /* @__PURE__ */ createVariableTable(EARLY_VARIABLES, LATER_VARIABLES, EXTENSION_VARIABLES);

/** The built-ins of every version of GLSL and of every extension, for the checker. */
export const builtinLibrary: BuiltinLibrary = /* @__PURE__ */ createLibrary(allFunctions, allVariables, stateStruct);

/** The overload with exactly these parameter types, whichever versions have it. */
export function findSignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  return allFunctions.find(name, parameterTypes);
}
