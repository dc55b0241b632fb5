/** The families of extensions, which only the full library has. Their functions have a body or are intrinsics. */

import type { FunctionSection } from '../function-table';
import type { VariableSection } from '../variable-table';
import { declareMeshShaders, defineMeshShaders } from './mesh-shaders';
import { declareRayTracing, defineRayTracing } from './ray-tracing';

export const EXTENSION_FUNCTIONS: readonly FunctionSection[] = [defineMeshShaders, defineRayTracing];

export const EXTENSION_VARIABLES: readonly VariableSection[] = [declareMeshShaders, declareRayTracing];
