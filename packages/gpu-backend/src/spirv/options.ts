import type { GpuEmitOptions } from '../emit-options';

export const TARGET_ENVS = ['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3', 'vulkan1.4'] as const;
export const SPIRV_VERSIONS = ['1.0', '1.1', '1.2', '1.3', '1.4', '1.5', '1.6'] as const;

export type TargetEnv = (typeof TARGET_ENVS)[number];
export type SpirvVersion = (typeof SPIRV_VERSIONS)[number];

export interface SpirvOptions extends GpuEmitOptions {
  /** The Vulkan to write for, in the newest SPIR-V that it takes. By default, the oldest that will do. */
  targetEnv?: TargetEnv;
  /** Overrides the version of SPIR-V that `targetEnv` implies. */
  spirvVersion?: SpirvVersion;
  /** Marks instructions with their file and line, for debuggers. Defaults to false. */
  debugLines?: boolean;
  /** Keeps the author's names, for debuggers. Defaults to true. */
  debugNames?: boolean;
  /** Written to `gl_PointSize` if the shader does not write it. Vulkan needs one to draw points. Defaults to 1, but for Vulkan GLSL. */
  pointSize?: number;
  /** Keeps dynamic indices within arrays, vectors and matrices. Defaults to true for code from the web, since WebGL promises it. */
  clampIndices?: boolean;
  /**
   * Lets an invocation run on after `discard` if derivatives follow, which needs `shaderDemoteToHelperInvocation`.
   * Defaults to true, but for Vulkan GLSL, which can say `demote` itself.
   */
  demoteOnDiscard?: boolean;
}
