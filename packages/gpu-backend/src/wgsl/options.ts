import type { GpuEmitOptions } from '../emit-options';

export interface WgslOptions extends GpuEmitOptions {
  /**
   * WebGPU cannot sample an integer texture, so the shader fetches the nearest texel and wraps coordinates itself.
   * Defaults to `repeat`, as GL does.
   */
  integerTextureWrap?: 'repeat' | 'clamp-to-edge' | 'mirror-repeat';
}
