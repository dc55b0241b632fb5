/** The built-ins of ES 1.00 and 3.00, and the functions on plain values, which NIR folds and lowers by their bodies. */

import type { BuiltinLibrary, BuiltinSignature, Type } from '@tepui/glsl-ir';
import { createFunctionTable } from './function-table';
import { defineCommon } from './functions/common';
import { defineExponential } from './functions/exponential';
import { defineFloatBits } from './functions/float-bits';
import { defineFragment } from './functions/fragment';
import { defineGeometric } from './functions/geometric';
import { defineInteger } from './functions/integer';
import { defineMatrix } from './functions/matrix';
import { definePacking } from './functions/packing';
import { defineRelational } from './functions/relational';
import { defineTrigonometric } from './functions/trigonometric';
import { createLibrary } from './library';
import { defineLegacy } from './textures/legacy';
import { defineSizeQuery } from './textures/queries';
import { defineSampling } from './textures/sampling';
import { defineFetches } from './textures/texel-access';
import { createVariableTable } from './variable-table';
import { declareDepthRange, depthRangeStruct } from './variables/depth-range';
import { declareLimits } from './variables/limits';
import { declarePerVertex } from './variables/per-vertex';
import { declareStageVariables } from './variables/stages';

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
  defineSizeQuery,
  defineSampling,
  defineFetches,
  defineLegacy,
  defineFragment,
];

export const EARLY_VARIABLES = [declarePerVertex, declareStageVariables, declareDepthRange, declareLimits];

export const earlyFunctions = /* @__PURE__ */ createFunctionTable(FUNCTIONS);

/** All that ES 1.00 and 3.00 can use, and little else. */
export const earlyBuiltins: BuiltinLibrary = /* @__PURE__ */ createLibrary(
  earlyFunctions,
  /* @__PURE__ */ createVariableTable(EARLY_VARIABLES),
  depthRangeStruct,
);

/** `findSignature`, among `earlyBuiltins`. */
export function findEarlySignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  return earlyFunctions.find(name, parameterTypes);
}
