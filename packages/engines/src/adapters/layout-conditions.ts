import type { Layout, TextureBinding } from '@tepui/compiler';

function readsIntegers({ sampleType }: TextureBinding): boolean {
  return sampleType === 'sint' || sampleType === 'uint';
}

/** For a host whose textures and samplers cannot be seen: why the code might not draw as GL does, if there is a reason. */
export function findUnmetCondition({ textures, samplers }: Layout): string | undefined {
  const integers = textures.filter(readsIntegers);
  const sampled =
    integers.find(({ assumes }) => assumes?.sampler ?? assumes?.mipmapSampler) ??
    (samplers.some(({ nonFiltering }) => nonFiltering) ? integers[0] : undefined);
  if (sampled)
    return `it samples an integer texture, '${sampled.name}', which the engine's samplers cannot do in WebGPU. Use texelFetch`;
  const flat = textures.find(({ assumes }) => assumes?.oneLevel);
  if (flat)
    return `WGSL cannot choose a level of '${flat.name}' in a shadow lookup, or with such an offset. Use textureLod with level 0.0`;
  const other = textures.find(({ assumes }) => assumes);
  return (
    other && `the WGSL is right only for some kinds of '${other.name}' (${Object.keys(other.assumes ?? {}).join(', ')})`
  );
}
