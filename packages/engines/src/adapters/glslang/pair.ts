/** The two objects that the engines call. */
import type { Stage } from '@tepui/compiler';
import { RecentCache } from '../recent-cache';
import type { Translation } from '../translation';
import { authoredTextsOf } from './authors';
import { changedHook } from './hooks';
import type { StageRequest } from './request';

/** Takes the place of SPIR-V, which the engines hand from one module to the other unread. */
export interface TranslatedShader {
  readonly wgsl: string;
}

export interface Glslang {
  /** Throws an Error whose message has a code frame for each fault. */
  compileGLSL(source: string, stage: string): TranslatedShader;
}

export interface Twgsl {
  convertSpirV2WGSL(shader: TranslatedShader): string;
}

const STAGES: readonly Stage[] = ['vertex', 'fragment'];

/** Babylon.js wants a promise and PlayCanvas the thing itself, so it is both. */
export function createGlslang(translate: (request: StageRequest) => Translation<string>): Glslang & Promise<Glslang> {
  const translations = new RecentCache<Translation<string>>();
  const compiler: Glslang = {
    compileGLSL(source, stageName): TranslatedShader {
      const stage = STAGES.find((each) => each === stageName);
      if (typeof source !== 'string' || !stage) throw changedHook("'compileGLSL' must be given a source and its stage");
      const { code, report } = translations.get(`${stage}\n${source}`, () => {
        const translation = translate({
          adapter: 'glslang',
          source,
          stage,
          authored: () => authoredTextsOf(source, stage),
        });
        if (translation.code !== undefined && translation.report) console.warn(translation.report);
        return translation;
      });
      if (code === undefined) throw new Error(report);
      return { wgsl: code };
    },
  };
  return Object.assign(Promise.resolve(compiler), compiler);
}

export const twgsl: Twgsl = {
  convertSpirV2WGSL(shader): string {
    if (typeof shader?.wgsl === 'string') return shader.wgsl;
    throw changedHook("'convertSpirV2WGSL' reads no SPIR-V, and must be given what this entry's 'glslang' returned");
  },
};
