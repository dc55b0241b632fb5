import type { BuiltinLibrary, BuiltinSignature, Type } from '@tepui/glsl-ir';
import { coreFunctions, VARIABLES } from './core';
import { EXTENSION_FUNCTIONS, EXTENSION_VARIABLES } from './extensions/sections';
import { createFunctionTable } from './function-table';
import { createLibrary } from './library';
import { createVariableTable } from './variable-table';

export const allFunctions = /* @__PURE__ */ createFunctionTable(EXTENSION_FUNCTIONS, coreFunctions);
export const allVariables = /* @__PURE__ */ createVariableTable(VARIABLES, EXTENSION_VARIABLES);

/** The built-ins of every version of GLSL and of every extension, for the checker. */
export const builtinLibrary: BuiltinLibrary = /* @__PURE__ */ createLibrary(allFunctions, allVariables);

/** The overload with exactly these parameter types, whichever versions have it. */
export function findSignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  return allFunctions.find(name, parameterTypes);
}
