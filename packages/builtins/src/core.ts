/** The built-ins of every version of GLSL, with those of the extensions that NIR has opcodes for. */

import type { BuiltinLibrary, BuiltinSignature, Type } from '@tepui/glsl-ir';
import { createFunctionTable } from './function-table';
import { defineAtomic } from './functions/atomic';
import { defineCommon } from './functions/common';
import { defineExponential } from './functions/exponential';
import { defineFloatBits } from './functions/float-bits';
import { defineFragment } from './functions/fragment';
import { defineGeometric } from './functions/geometric';
import { defineGeometryStage } from './functions/geometry-stage';
import { defineInteger } from './functions/integer';
import { defineInvocation } from './functions/invocation';
import { defineMatrix } from './functions/matrix';
import { defineNoise } from './functions/noise';
import { definePacking } from './functions/packing';
import { defineRelational } from './functions/relational';
import { defineTrigonometric } from './functions/trigonometric';
import { createLibrary } from './library';
import { defineImages } from './textures/images';
import { defineLegacy } from './textures/legacy';
import { defineQueries } from './textures/queries';
import { defineSampling } from './textures/sampling';
import { defineTexelAccess } from './textures/texel-access';
import { createVariableTable } from './variable-table';
import { declareLimits } from './variables/limits';
import { declarePerVertex } from './variables/per-vertex';
import { declareStageVariables } from './variables/stages';
import { declareState } from './variables/state';

const FUNCTIONS = [
  defineTrigonometric,
  defineExponential,
  defineCommon,
  defineFloatBits,
  definePacking,
  defineGeometric,
  defineMatrix,
  defineRelational,
  defineInteger,
  defineQueries,
  defineSampling,
  defineTexelAccess,
  defineLegacy,
  defineAtomic,
  defineImages,
  defineGeometryStage,
  defineFragment,
  defineNoise,
  defineInvocation,
];

export const VARIABLES = [declarePerVertex, declareStageVariables, declareState, declareLimits];

export const coreFunctions = /* @__PURE__ */ createFunctionTable(FUNCTIONS);

/** All that ES 1.00 and 3.00 can use, and much else, but without the large families of extensions. */
export const coreBuiltins: BuiltinLibrary = /* @__PURE__ */ createLibrary(
  coreFunctions,
  /* @__PURE__ */ createVariableTable(VARIABLES),
);

/** `findSignature`, among `coreBuiltins`. */
export function findCoreSignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  return coreFunctions.find(name, parameterTypes);
}
