/** What is asked for a filter, and what the answer holds. It imports neither the engine nor the compiler. */
import type { Layout } from '@tepui/compiler';
import { essenceOf, keyOf } from '../precompiled/keys';

/** The texts of a `GlProgram`. */
export interface FilterRequest {
  readonly adapter: 'pixi';
  readonly vertex: string;
  readonly fragment: string;
  /** Those of PixiJS's own uniforms that the filter sets. */
  readonly overridden: readonly string[];
  /** From `GlProgram.from`: the author's two texts, for errors. */
  readonly cacheKey?: string;
}

export interface FilterCode {
  readonly name: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly layout: Pick<Layout, 'buffers' | 'textures' | 'samplers' | 'flatVaryings'>;
}

/** PixiJS binds group 0 itself. All that the filter brings goes in this one. */
export const OWN_GROUP = 1;

/**
 * The start of the buffer that PixiJS fills for every filter. `uOutputTexture` follows, but on WebGPU it says that every
 * target is a canvas, so the adapter gives WebGL's value instead.
 */
export const SHARED_UNIFORMS = { uInputSize: 0, uInputPixel: 16, uInputClamp: 32, uOutputFrame: 48, uGlobalFrame: 64 };

export function nameOf({ fragment }: FilterRequest): string {
  return /^#define SHADER_NAME (\S+)-fragment(?:-\d+)?$/m.exec(fragment)?.[1] ?? 'filter';
}

export function subjectOf(request: FilterRequest): string {
  return `The filter '${nameOf(request)}'`;
}

/** Without what PixiJS adds to no effect on the WGSL: a condition that holds, and precisions, which depend on the device. */
function plainly(source: string): string {
  return essenceOf(source)
    .replace(/^\n#ifdef GL_ES\n((?:\n#define .*\n)*)\n#endif\n/, '$1')
    .replace(/\bprecision \w+ \w+;/g, '');
}

export function keyOfFilter({ vertex, fragment, overridden }: FilterRequest): string {
  return keyOf('pixi', [plainly(vertex), plainly(fragment), overridden]);
}
