/** Stands in for glslang and twgsl, the two WebAssembly modules that Babylon.js and PlayCanvas translate GLSL with. */
import { STAGES } from '@tepui/compiler';
import { RecentCache } from '../recent-cache';
import type { Translation } from '../translation';
import { translateStage } from './translate-stage';

const TESTED = 'It is tested with Babylon.js 9.37 and PlayCanvas 2.24';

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

const translations = /* @__PURE__ */ new RecentCache<Translation<string>>();

function changedHook(what: string): Error {
  return new Error(`@tepui/engines/glslang: ${what}. ${TESTED}.`);
}

function compileGLSL(source: string, stageName: string): TranslatedShader {
  const stage = STAGES.find((each) => each === stageName);
  if (typeof source !== 'string' || !stage) throw changedHook("'compileGLSL' must be given a source and its stage");
  const { code, report } = translations.get(`${stage}\n${source}`, () => {
    const translation = translateStage(source, stage);
    if (translation.code !== undefined && translation.report) console.warn(translation.report);
    return translation;
  });
  if (code === undefined) throw new Error(report);
  return { wgsl: code };
}

function asOwnPromise(compiler: Glslang): Glslang & Promise<Glslang> {
  return Object.assign(Promise.resolve(compiler), compiler);
}

/** Babylon.js wants a promise and PlayCanvas the thing itself, so it is both. */
export const glslang: Glslang & Promise<Glslang> = /* @__PURE__ */ asOwnPromise({ compileGLSL });

export const twgsl: Twgsl = {
  convertSpirV2WGSL(shader): string {
    if (typeof shader?.wgsl === 'string') return shader.wgsl;
    throw changedHook("'convertSpirV2WGSL' reads no SPIR-V, and must be given what this entry's 'glslang' returned");
  },
};

/** Gives both to a PlayCanvas `GraphicsDevice`. One that fell back to WebGL needs neither. */
export function enableGlsl(device: { readonly isWebGPU: boolean }): void {
  if (typeof device?.isWebGPU !== 'boolean') throw changedHook("'enableGlsl' takes a PlayCanvas GraphicsDevice");
  if (!device.isWebGPU) return;
  const missing = ['glslang', 'twgsl'].find((hook) => !(hook in device));
  if (missing) throw changedHook(`this release of PlayCanvas has no 'device.${missing}'`);
  Object.assign(device, { glslang, twgsl });
}
