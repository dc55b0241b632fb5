/** The one piece of GL's own state that every profile shows to shaders (GLSL 4.60 §7.4). */

import { FLOAT, type StructType } from '@tepui/glsl-ir';
import { isAvailable, type Language } from '@tepui/glsl-parser';
import { NOT_VULKAN } from '@tepui/glsl-parser/conditions';
import { makeStruct } from './state-struct';
import type { VariableTable } from './variable-row';

const DEPTH_RANGE = 'gl_DepthRangeParameters';

function depthRangeType({ es }: Language): StructType {
  return makeStruct(DEPTH_RANGE, [[FLOAT, 'near far diff']], es);
}

export function depthRangeStruct(name: string, language: Language): StructType | undefined {
  return name === DEPTH_RANGE && isAvailable(NOT_VULKAN, language) ? depthRangeType(language) : undefined;
}

export function declareDepthRange({ declare }: VariableTable): void {
  declare('DepthRange', 'uniform', depthRangeType, NOT_VULKAN);
}
