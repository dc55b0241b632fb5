import { checkChoice, type Refuse } from '@tepui/base';
import type { GpuEmitOptions } from '../emit-options';
import { isReserved } from './write/reserved-words';

const WRAP_MODES = ['repeat', 'clamp-to-edge', 'mirror-repeat'] as const;

export interface WgslOptions extends GpuEmitOptions {
  /** Keeps all but the smallest functions as functions. Defaults to true; false inlines as for SPIR-V. */
  keepFunctions?: boolean;
  /**
   * WebGPU cannot sample an integer texture, so the shader fetches the nearest texel and wraps coordinates itself.
   * Defaults to `repeat`, as GL does.
   */
  integerTextureWrap?: (typeof WRAP_MODES)[number];
  /** Makes `texelFetch` give zero outside the texture, as WebGL 2 does. Defaults to true for GLSL ES 3.00. */
  boundFetches?: boolean;
  /** `compatibility` suits a device that was requested at that feature level. Defaults to `core`. */
  featureLevel?: 'core' | 'compatibility';
}

export function checkWgslOptions(options: WgslOptions, refuse: Refuse): void {
  checkChoice(refuse, 'integerTextureWrap', options.integerTextureWrap, WRAP_MODES);
  checkChoice(refuse, 'featureLevel', options.featureLevel, ['core', 'compatibility']);
  for (const [stage, name] of Object.entries(options.entryPoints ?? {}))
    if (name && (isReserved(name) || /^_(_|$)/.test(name)))
      refuse(`entryPoints.${stage}`, name, 'a name that WGSL does not reserve');
}
