import type { GpuEmitOptions } from '../emit-options';

export interface WgslOptions extends GpuEmitOptions {
  /** Keeps all but the smallest functions as functions. Defaults to true; false inlines as for SPIR-V. */
  keepFunctions?: boolean;
  /**
   * How all integer textures wrap, which then have no samplers. By default each one's sampler decides.
   */
  integerTextureWrap?: 'repeat' | 'clamp-to-edge' | 'mirror-repeat';
  /**
   * Makes `texelFetch` give zero outside the texture, as WebGL 2 does. Defaults to true for GLSL ES 3.00. Images are
   * bounded, as in GL, unless this is false.
   */
  boundFetches?: boolean;
  /** Adds a `sourceMap` beside each `code`, which leads from a line of WGSL to the GLSL that it came from. */
  sourceMap?: boolean;
  /** Puts all stages in one module, which is then the `code` of each. */
  singleModule?: boolean;
  /** Writes each stage as a plain function, for a host that owns the entry point. Its `function` says how to call it. */
  stageFunctions?: boolean;
  /** `compatibility` suits a device that was requested at that feature level. Defaults to `core`. */
  featureLevel?: 'core' | 'compatibility';
}
