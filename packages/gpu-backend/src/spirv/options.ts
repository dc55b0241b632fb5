import type { GpuEmitOptions } from '../emit-options';

export interface SpirvOptions extends GpuEmitOptions {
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
