/** Recent translations, which all renderers share. */
import type { WgslProgram } from '@tepui/gpu-backend/webgpu';
import { REVISION, ShaderChunk } from 'three';
import { RecentCache } from '../recent-cache';
import type { Translation } from '../translation';
import { faultyGlsl, type MaterialRequest, type MaterialSource, requestFor } from './request';

/** The compiler, or what looks among the precompiled programs. */
export type Translator = (request: MaterialRequest, material: MaterialSource) => Translation<WgslProgram>;

export interface Translated {
  readonly wgsl: WgslProgram;
  /** As `WebGLRenderer` would hand it to the driver. */
  readonly glsl: Pick<MaterialRequest, 'vertex' | 'fragment'>;
}

const cache = /* @__PURE__ */ new RecentCache<Translated>();

function chunks(name: string): string | undefined {
  return Object.hasOwn(ShaderChunk, name) ? ShaderChunk[name] : undefined;
}

/** A program can replace a chunk at any time, so the text as it is expanded is what keys the cache. */
export function translateCached(
  source: Omit<MaterialSource, 'release' | 'chunks'>,
  featureLevel: MaterialRequest['featureLevel'],
  translate: Translator,
): Translated {
  const material = { release: Number.parseInt(REVISION, 10), chunks, ...source };
  const made = requestFor(material, featureLevel);
  if (!made.ok) throw new Error(faultyGlsl(made.diagnostics).report);
  const { vertex, fragment } = made.request;
  return cache.get(`${featureLevel} ${vertex.length} ${vertex}${fragment}`, () => {
    const { code, report } = translate(made.request, material);
    if (!code) throw new Error(report);
    return { wgsl: code, glsl: { vertex, fragment } };
  });
}
