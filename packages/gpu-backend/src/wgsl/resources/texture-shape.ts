import type { TextureType } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';

/** WGSL's own offset is a constant in this range. */
export function isNativeOffset(offset: Value): boolean {
  return offset.op === 'const' && offset.data.every((texels) => texels >= -8 && texels <= 7);
}

/** Whether WebGPU can sample it, and not only gather or fetch from it. */
export function isSampled({ kind, texel, multisampled, dimension }: TextureType): boolean {
  return (kind === 'sampler' || kind === 'texture') && texel === 'float' && !multisampled && dimension !== 'Buffer';
}

/**
 * The view that stands for a GLSL texture. WGSL's 1D textures have no levels, layers or comparison, and it has no
 * buffer textures, so those are 2D. A cube can only be read through a sampler, so any other is an array of its faces.
 */
export function viewDimension(type: TextureType): '2d' | '2d-array' | '3d' | 'cube' | 'cube-array' {
  if (type.dimension === '3D') return '3d';
  if (type.dimension !== 'Cube') return type.arrayed ? '2d-array' : '2d';
  return !isSampled(type) ? '2d-array' : type.arrayed ? 'cube-array' : 'cube';
}
