/** Stands in for glslang and twgsl, the two WebAssembly modules that Babylon.js and PlayCanvas translate GLSL with. */
import { enableWith } from './enable-glsl';
import { createGlslang, type Glslang } from './pair';
import { translateStage } from './translate-stage';
import { warmUp } from './warm-up';

export { type Glslang, type TranslatedShader, type Twgsl, twgsl } from './pair';

export const glslang: Glslang & Promise<Glslang> = /* @__PURE__ */ createGlslang(translateStage);

/**
 * Gives both to a Babylon.js engine or a PlayCanvas `GraphicsDevice`, and lets errors point at the author's lines. One that
 * fell back to WebGL needs neither.
 */
export function enableGlsl(engine: { readonly isWebGPU: boolean }): void {
  enableWith(glslang, engine, warmUp);
}
