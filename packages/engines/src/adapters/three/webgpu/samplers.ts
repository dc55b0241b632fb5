import type { TextureBinding } from '@tepui/gpu-backend/webgpu';
import {
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapLinearFilter,
  NeverCompare,
  RepeatWrapping,
} from 'three';
import type { Texture } from '../engine';

/** In the order of three.js's constants, from `NeverCompare`. */
const COMPARISONS = [
  'never',
  'less',
  'equal',
  'less-equal',
  'greater',
  'not-equal',
  'greater-equal',
  'always',
] as const;

/** Above 0, so that minifying can still be told from magnifying, and too low to reach the second level. */
const FIRST_LEVEL = 0.25;

function addressOf(wrap: number | undefined): GPUAddressMode {
  return wrap === RepeatWrapping ? 'repeat' : wrap === MirroredRepeatWrapping ? 'mirror-repeat' : 'clamp-to-edge';
}

export function samplerOf(texture: Texture, { sampleType }: TextureBinding, levels: number): GPUSamplerDescriptor {
  const { minFilter, magFilter } = texture;
  const compares = sampleType === 'depth';
  const canFilter = compares || (sampleType === 'float' && !texture.isDepthTexture);
  const filter = (isLinear: boolean): GPUFilterMode => (isLinear && canFilter ? 'linear' : 'nearest');
  const isTrilinear = canFilter && minFilter === LinearMipmapLinearFilter && magFilter === LinearFilter;
  const ignoresMipmaps = levels > 1 && (minFilter === NearestFilter || minFilter === LinearFilter);
  return {
    addressModeU: addressOf(texture.wrapS),
    addressModeV: addressOf(texture.wrapT),
    addressModeW: addressOf(texture.wrapR),
    magFilter: filter(magFilter === LinearFilter),
    minFilter: filter([LinearFilter, LinearMipmapNearestFilter, LinearMipmapLinearFilter].includes(minFilter)),
    mipmapFilter: filter(minFilter === NearestMipmapLinearFilter || minFilter === LinearMipmapLinearFilter),
    maxAnisotropy: isTrilinear ? Math.max(texture.anisotropy, 1) : 1,
    lodMaxClamp: ignoresMipmaps ? FIRST_LEVEL : undefined,
    compare: compares && texture.compareFunction ? COMPARISONS[texture.compareFunction - NeverCompare] : undefined,
  };
}
