/**
 * A triangle's provoking vertex is its last on WebGL and its first on WebGPU. A rasteriser starts from there, so the last bit
 * of what it interpolates depends on it, and a hash, as in film grain, makes other noise of that bit.
 */
import { times } from '@tepui/base';
import type { WgslProgram } from '@tepui/gpu-backend/webgpu';
import type { Vertices } from '../vertices';

/** Of a quad. A larger mesh would have to be copied. */
const MOST_VERTICES = 6;

/** Every hash of floats takes a fraction. With a flat varying, the drawer turns the triangles itself. */
export function wantsGlOrder({ stages, layout }: WgslProgram): boolean {
  return !layout.flatVaryings && /\bfract\(/.test(stages.fragment?.code ?? '');
}

/** Indices for the triangle or quad of a full-screen pass, with each last vertex first. */
export function inGlOrder({ mode, first, count, index }: Vertices): Uint32Array | undefined {
  if (mode !== 'triangles' || count > MOST_VERTICES || count % 3 !== 0) return undefined;
  const places = times(count, (i) => first + (i % 3 === 0 ? i + 2 : i - 1));
  return Uint32Array.from(places, (place) => (index ? index.array[place] : place));
}
