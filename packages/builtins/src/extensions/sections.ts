/** The families of extensions, which only the full library has. Their functions have a body or are intrinsics. */

import type { FunctionSection } from '../function-table';
import type { VariableSection } from '../variable-table';
import { declareMemoryScopes, defineAtomics } from './atomics';
import { defineClocks } from './clocks';
import { declareCooperativeMatrices } from './cooperative-matrices';
import { declareDeviceGroup } from './device-group';
import { defineDotProducts } from './dot-products';
import { defineGpuShader4 } from './gpu-shader4';
import { defineIdenticalSamples } from './identical-samples';
import { declareMeshShaders, defineMeshShaders } from './mesh-shaders';
import { defineOptimizationHints } from './optimization-hints';
import { declareRasterization, defineInterlocks } from './rasterization';
import { declareRayTracing, defineRayTracing } from './ray-tracing';
import { defineSizedScalars } from './sized-scalars';
import { defineSparseTextures } from './sparse-textures';
import { declareSubgroups, defineSubgroups } from './subgroups';
import { defineThreeWay } from './three-way';

export const EXTENSION_FUNCTIONS: readonly FunctionSection[] = [
  defineAtomics,
  defineClocks,
  defineDotProducts,
  defineGpuShader4,
  defineIdenticalSamples,
  defineInterlocks,
  defineMeshShaders,
  defineOptimizationHints,
  defineRayTracing,
  defineSizedScalars,
  defineSparseTextures,
  defineSubgroups,
  defineThreeWay,
];

export const EXTENSION_VARIABLES: readonly VariableSection[] = [
  declareCooperativeMatrices,
  declareDeviceGroup,
  declareMemoryScopes,
  declareMeshShaders,
  declareRasterization,
  declareRayTracing,
  declareSubgroups,
];
