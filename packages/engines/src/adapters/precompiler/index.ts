/** Compiles for the adapters' entries that have no compiler. It imports no engine, so it runs in a build as in a page. */
import { getOrMake } from '@tepui/base';
import { translateStage } from '../glslang/translate-stage';
import { translateFilter } from '../pixi/translate-filter';
import { type FinalShader, type Precompiled, setFallback, slotOf } from '../precompiled/store';
import { translateMaterial } from '../three/translate';
import type { Translation } from '../translation';

export { type AuthoredFilter, predictFilter } from './predict-filter';
export { type AuthoredMaterial, predictMaterial } from './predict-material';
export type { FinalShader, Precompiled };

const FEATURE_LEVELS = ['core', 'compatibility'] as const;

function translate({ request }: FinalShader): Translation<unknown> {
  switch (request.adapter) {
    case 'glslang':
      return translateStage(request);
    case 'pixi':
      return translateFilter(request);
    case 'three':
      return translateMaterial(request);
  }
}

function onEachDevice({ key, request }: FinalShader): FinalShader[] {
  if (!('featureLevel' in request)) return [{ key, request }];
  return FEATURE_LEVELS.map((featureLevel) => ({ key, request: { ...request, featureLevel } }));
}

/** `failures` has the reports of the shaders that gave no program, by their keys. */
export function precompile(shaders: readonly FinalShader[]): {
  precompiled: Precompiled;
  failures: Map<string, string>;
} {
  const places = new Map<string, number>();
  const keys: Record<string, number> = {};
  const failures = new Map<string, string>();
  for (const shader of new Map(shaders.map((each) => [each.key, each])).values()) {
    const reports = onEachDevice(shader).map((variant) => {
      const { code, report } = translate(variant);
      if (code === undefined) return report;
      keys[slotOf(variant)] = getOrMake(places, JSON.stringify(code), () => places.size);
      return undefined;
    });
    if (reports.every((report) => report !== undefined)) failures.set(shader.key, reports[0]);
  }
  return { precompiled: { keys, programs: Array.from(places.keys(), (json) => JSON.parse(json)) }, failures };
}

/** In a page: from now on, what was not precompiled is compiled as it is drawn, and then shown to `record`. */
export function compileMissing(record?: (shader: FinalShader) => void): void {
  setFallback((shader) => {
    const translation = translate(shader);
    if (translation.code !== undefined) record?.(shader);
    return translation;
  });
}
