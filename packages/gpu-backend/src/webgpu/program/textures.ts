/** Turns a call's textures and samplers into what `bindGroupEntries` takes, and checks what the device lets it see. */
import type { Layout, SamplerBinding, TextureBinding } from '../../layout/layout';
import type { BindGroupResources } from '../bind-groups';
import { optional, required } from '../named';
import type { ProgramInputs, SampledTexture } from './call';
import { Memo } from './memo';

type Sampler = GPUSampler | GPUSamplerDescriptor;

export interface TextureResources extends BindGroupResources<never, GPUTextureView, GPUSampler> {
  readonly unfilterable: string[];
}

const REPEAT: GPUSamplerDescriptor = { addressModeU: 'repeat', addressModeV: 'repeat', addressModeW: 'repeat' };

function isSampled(given: unknown): given is SampledTexture {
  return typeof given === 'object' && given !== null && 'texture' in given;
}

function isTexture(given: GPUTexture | GPUTextureView): given is GPUTexture {
  return 'createView' in given;
}

/** WebGPU's own objects carry their type's name. */
function isDescriptor(sampler: Sampler): sampler is GPUSamplerDescriptor {
  return !(Symbol.toStringTag in sampler);
}

function samplerOf({ textures, samplers }: ProgramInputs, name: string): Sampler | undefined {
  const given = optional(textures, name);
  return (isSampled(given) ? given.sampler : undefined) ?? optional(samplers, name);
}

function atSampler<Value>(memo: Memo<Value>, sampler: Sampler | undefined): Memo<Value> {
  if (!sampler || !isDescriptor(sampler)) return memo.at(sampler);
  const wraps = memo.at(true).at(sampler.addressModeU).at(sampler.addressModeV).at(sampler.addressModeW);
  const filters = wraps.at(sampler.magFilter).at(sampler.minFilter).at(sampler.mipmapFilter).at(sampler.maxAnisotropy);
  return filters.at(sampler.lodMinClamp).at(sampler.lodMaxClamp).at(sampler.compare);
}

/** The kind of value that a shader reads from a colour format, or writes to it. */
export function scalarOfFormat(format: string): 'float' | 'sint' | 'uint' {
  return format.endsWith('sint') ? 'sint' : format.endsWith('uint') || format === 'stencil8' ? 'uint' : 'float';
}

function suits({ sampleType, dimension, multisampled }: TextureBinding, texture: GPUTexture): boolean {
  const { format, depthOrArrayLayers: layers } = texture;
  const isReadable =
    sampleType === 'depth'
      ? format.startsWith('depth')
      : sampleType === scalarOfFormat(format) || (sampleType === 'uint' && format.includes('stencil'));
  const hasShape =
    (dimension === '3d') === (texture.dimension === '3d') &&
    (dimension !== '2d' || layers === 1) &&
    (dimension !== 'cube' || layers === 6);
  return isReadable && hasShape && multisampled === texture.sampleCount > 1;
}

function filters({ magFilter, minFilter, mipmapFilter }: GPUSamplerDescriptor): boolean {
  return [magFilter, minFilter, mipmapFilter].includes('linear');
}

export class Textures {
  private readonly resolved = new Memo<TextureResources>();
  private readonly samplers = new Memo<GPUSampler>();
  /** The names that can be given a sampler. */
  private readonly sampled: string[];

  constructor(
    private readonly device: GPUDevice,
    private readonly layout: Pick<Layout, 'textures' | 'samplers'>,
  ) {
    const shared = layout.samplers.flatMap(({ name, elements = [name] }) => elements);
    this.sampled = [...new Set([...layout.textures.map(({ name }) => name), ...shared])];
  }

  /** The same object for the same textures and equal samplers. */
  resourcesFor(call: ProgramInputs): TextureResources {
    let memo = this.resolved;
    for (const { name } of this.layout.textures) {
      const given = optional(call.textures, name);
      memo = isSampled(given) ? memo.at(given.texture).at(given.texelCount) : memo.at(given).at(undefined);
    }
    for (const name of this.sampled) memo = atSampler(memo, samplerOf(call, name));
    memo.value ??= this.resolve(call);
    return memo.value;
  }

  private resolve(call: ProgramInputs): TextureResources {
    const textures: Record<string, GPUTexture | GPUTextureView> = Object.create(null);
    const texelCounts: Record<string, number> = Object.create(null);
    const samplers: Record<string, GPUSampler> = Object.create(null);
    const samplerDescriptors: Record<string, GPUSamplerDescriptor> = Object.create(null);
    const unfilterable: string[] = [];
    for (const binding of this.layout.textures) {
      const { name, type } = binding;
      const given = required(call.textures, name, 'textures');
      const { texture, texelCount }: SampledTexture = isSampled(given) ? given : { texture: given };
      if (typeof texture !== 'object' || !texture || !('label' in texture) || 'mapAsync' in texture)
        throw new TypeError(`'${name}' takes a GPUTexture, a view of one, or { texture, sampler }`);
      textures[name] = texture;
      if (texelCount !== undefined) texelCounts[name] = texelCount;
      const sampler = samplerOf(call, name) ?? REPEAT;
      if (isDescriptor(sampler)) samplerDescriptors[name] = sampler;
      if (!isTexture(texture)) continue;
      if (!suits(binding, texture)) {
        const { format, dimension, depthOrArrayLayers, sampleCount } = texture;
        const facts = JSON.stringify({ format, dimension, depthOrArrayLayers, sampleCount });
        throw new TypeError(`'${name}' is a ${type}, which cannot read a texture with ${facts}`);
      }
      if (binding.sampleType === 'float' && !this.canFilter(texture.format)) unfilterable.push(name);
    }
    for (const binding of this.layout.samplers) {
      const { name: own, elements = [own] } = binding;
      const canFilter = !binding.nonFiltering && !elements.some((name) => unfilterable.includes(name));
      const isSeparate = !(own in textures);
      for (const name of elements) {
        const given = isSeparate ? required(call.samplers, name, 'samplers') : samplerOf(call, name);
        // Those that share a sampler need give it only once.
        const sampler =
          given ??
          samplerOf(call, own) ??
          (canFilter ? { magFilter: 'linear', mipmapFilter: 'linear', ...REPEAT } : REPEAT);
        if (!isDescriptor(sampler)) {
          samplers[name] = sampler;
          continue;
        }
        samplerDescriptors[name] = sampler;
        samplers[name] = this.samplerFor(name, binding, sampler, canFilter);
        // Then it can also meet a texture that cannot be filtered.
        if (isSeparate && !filters(sampler)) unfilterable.push(name);
      }
    }
    return { textures, texelCounts, samplers, samplerDescriptors, unfilterable };
  }

  private canFilter(format: GPUTextureFormat): boolean {
    return format.endsWith('32float') && !format.startsWith('depth')
      ? this.device.features.has('float32-filterable')
      : !format.startsWith('depth');
  }

  private samplerFor(
    name: string,
    binding: SamplerBinding,
    given: GPUSamplerDescriptor,
    canFilter: boolean,
  ): GPUSampler {
    if (!canFilter && filters(given))
      throw new TypeError(`'${name}' cannot be filtered, so its filters must be 'nearest'`);
    if (given.compare && !binding.comparison)
      throw new TypeError(`'${name}' is no shadow sampler, so it takes no 'compare'`);
    const descriptor = { ...given, compare: binding.comparison ? (given.compare ?? 'less-equal') : undefined };
    const memo = atSampler(this.samplers, descriptor);
    memo.value ??= this.device.createSampler(descriptor);
    return memo.value;
  }
}
