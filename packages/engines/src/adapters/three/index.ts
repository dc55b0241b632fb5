import { enableWith, type GlslOptions } from './enable-glsl';
import { translateMaterial } from './translate';

export type { GlslOptions, MaterialError } from './enable-glsl';

/** Lets a `WebGPURenderer` draw `ShaderMaterial` and `RawShaderMaterial`. Call it before the first render. */
export function enableGlsl(renderer: object, options: GlslOptions = {}): void {
  enableWith(translateMaterial, renderer, options);
}
