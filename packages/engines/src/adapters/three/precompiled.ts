import { findPrecompiled, NOT_PRECOMPILED } from '../precompiled/store';
import { enableWith, type GlslOptions } from './enable-glsl';
import { keyOfMaterial } from './key';
import type { Translator } from './translations';

export type { GlslOptions, MaterialError } from './enable-glsl';

const lookUp: Translator = (request, material) =>
  findPrecompiled({ key: keyOfMaterial(material), request }) ?? { report: NOT_PRECOMPILED };

/** As that of `@tepui/engines/three`, with no compiler: it draws the materials that were compiled at build time. */
export function enableGlsl(renderer: object, options: GlslOptions = {}): void {
  enableWith(lookUp, renderer, options);
}
