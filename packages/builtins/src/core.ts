/** The built-ins of every version of GLSL, with those of the extensions that NIR has opcodes for. */

import type { BuiltinLibrary, BuiltinSignature, Type } from '@tepui/glsl-ir';
import { EARLY_VARIABLES, earlyFunctions } from './early';
import { createFunctionTable } from './function-table';
import { defineAtomic } from './functions/atomic';
import { defineGeometryStage } from './functions/geometry-stage';
import { defineInvocation } from './functions/invocation';
import { defineNoise } from './functions/noise';
import { createLibrary } from './library';
import { defineImages } from './textures/images';
import { defineLaterQueries } from './textures/queries';
import { defineLaterTexelAccess } from './textures/texel-access';
import { createVariableTable } from './variable-table';
import { declareLaterStageVariables } from './variables/later-stages';
import { declareLaterPerVertex } from './variables/per-vertex';
import { declareState, stateStruct } from './variables/state';

const FUNCTIONS = [
  defineLaterQueries,
  defineLaterTexelAccess,
  defineAtomic,
  defineImages,
  defineGeometryStage,
  defineNoise,
  defineInvocation,
];

export const LATER_VARIABLES = [declareLaterPerVertex, declareLaterStageVariables, declareState];

export const coreFunctions = /* @__PURE__ */ createFunctionTable(FUNCTIONS, earlyFunctions);

/** Every version's built-ins, without the large families of extensions. */
export const coreBuiltins: BuiltinLibrary = /* @__PURE__ */ createLibrary(
  coreFunctions,
  /* @__PURE__ */ createVariableTable(EARLY_VARIABLES, LATER_VARIABLES),
  stateStruct,
);

/** `findSignature`, among `coreBuiltins`. */
export function findCoreSignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  return coreFunctions.find(name, parameterTypes);
}
