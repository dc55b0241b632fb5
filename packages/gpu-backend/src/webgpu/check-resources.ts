/** Holds a host to what `layout` assumes of its textures and samplers. Each check throws, naming the GLSL resource. */
import type { SamplerBinding, SamplerState, TextureBinding } from '../layout/layout';
import { storageFormat } from './storage-format';

/** What the checks read of a `GPUTexture`. A view tells none of it. */
export interface TextureFacts {
  readonly format: string;
  readonly width: number;
  readonly height: number;
  readonly mipLevelCount: number;
}

/** Those of a `GPUSamplerDescriptor`. */
const DEFAULT_STATE: Required<SamplerState> = {
  addressModeU: 'clamp-to-edge',
  addressModeV: 'clamp-to-edge',
  addressModeW: 'clamp-to-edge',
  mipmapFilter: 'nearest',
  lodMinClamp: 0,
  lodMaxClamp: 32,
};
const NO_VIEW = 'pass its GPUTexture, not a view';

function refuse(name: string, reason: string): never {
  throw new TypeError(`'${name}' ${reason}`);
}

export function checkLevels({ name, assumes }: TextureBinding, texture?: TextureFacts): void {
  if (assumes?.oneLevel && texture?.mipLevelCount !== 1)
    refuse(name, `must have no mipmaps, as WGSL cannot choose its lookup's level${texture ? '' : `: ${NO_VIEW}`}`);
}

/** WebGPU itself refuses a view of another format. */
export function checkFormat({ name, format, assumes }: TextureBinding, texture?: TextureFacts): void {
  if (!format || !texture || texture.format === storageFormat(format)) return;
  const advice = assumes?.format ? ': declare its format in the GLSL' : '';
  refuse(name, `is ${storageFormat(format)} in the shader, not ${texture.format}${advice}`);
}

export function checkTexelCount({ name, assumes }: TextureBinding, texture?: TextureFacts, count?: number): void {
  if (!assumes?.fullRows) return;
  const reason = 'must fill its rows, as the shader asks its size';
  if (!texture) refuse(name, `${reason}: ${NO_VIEW}`);
  if (count === undefined ? texture.height > 1 : count !== texture.width * texture.height)
    refuse(name, `${reason}: texelCounts must give its width times its height`);
}

export function checkSamplerState(binding: TextureBinding, texture?: TextureFacts, descriptor?: SamplerState): void {
  const { name, assumes = {} } = binding;
  const hasMipmaps = texture ? texture.mipLevelCount > 1 : assumes.expectsMipmaps || descriptor;
  const assumed: SamplerState = { ...assumes.sampler, ...(hasMipmaps && assumes.mipmapSampler) };
  const lastLevel = texture ? texture.mipLevelCount - 1 : DEFAULT_STATE.lodMaxClamp;
  // These are the keys of a `SamplerState`.
  for (const key of Object.keys(assumed) as (keyof SamplerState)[]) {
    const given = descriptor?.[key] ?? DEFAULT_STATE[key];
    if (descriptor && (key === 'lodMaxClamp' ? Number(given) >= lastLevel : given === assumed[key])) continue;
    const fault = descriptor ? `but its ${key} is ${given}` : 'so give its sampler in samplerDescriptors';
    const option = assumed.addressModeU ? ', or emit with integerTextureWrap' : '';
    const advice = texture || assumes.sampler ? '' : `. If it has no mipmaps, ${NO_VIEW}`;
    refuse(name, `is read as by a sampler with ${JSON.stringify(assumed)}, ${fault}${option}${advice}`);
  }
}

/** A sampler tells nothing of itself, so only the very same object is known to be alike. */
export function checkSharing({ name, elements = [] }: SamplerBinding, given: Readonly<Record<string, unknown>>): void {
  for (const element of elements) {
    if (Object.hasOwn(given, element) && given[element] !== given[name])
      refuse(element, `must have the same GPUSampler as '${name}', since a stage has only 16`);
  }
}
