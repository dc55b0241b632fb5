import { essenceOf, keyOf } from '../precompiled/keys';
import { findPrecompiled, NOT_PRECOMPILED } from '../precompiled/store';
import { refusal, type Translation } from '../translation';
import { enableWith } from './enable-glsl';
import { createGlslang, type Glslang } from './pair';
import { pathOf, type StageRequest } from './request';

export { type Glslang, type TranslatedShader, type Twgsl, twgsl } from './pair';

function lookUp(request: StageRequest): Translation<string> {
  const key = keyOf('glslang', [request.stage, essenceOf(request.source)]);
  return findPrecompiled({ key, request }) ?? refusal(pathOf(request), NOT_PRECOMPILED);
}

export const glslang: Glslang & Promise<Glslang> = /* @__PURE__ */ createGlslang(lookUp);

/** As that of `@tepui/engines/glslang`, with no compiler: it serves the shaders that were compiled at build time. */
export function enableGlsl(engine: { readonly isWebGPU: boolean }): void {
  enableWith(glslang, engine);
}
