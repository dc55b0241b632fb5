import type { GpuEmitOptions } from '../emit-options';

export interface WgslOptions extends GpuEmitOptions {
  /** Keeps all but the smallest functions as functions. Defaults to true; false inlines as for SPIR-V. */
  keepFunctions?: boolean;
  /**
   * WebGPU cannot sample an integer texture, so the shader fetches the nearest texel and wraps coordinates itself.
   * Defaults to `repeat`, as GL does.
   */
  integerTextureWrap?: 'repeat' | 'clamp-to-edge' | 'mirror-repeat';
  /** Makes `texelFetch` give zero outside the texture, as WebGL 2 does. Defaults to true for GLSL ES 3.00. */
  boundFetches?: boolean;
  /** `compatibility` suits a device that was requested at that feature level. Defaults to `core`. */
  featureLevel?: 'core' | 'compatibility';
}
