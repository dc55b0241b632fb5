import { isTexture, withoutArrays } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import type { TextureBinding } from '../../layout/layout';
import { requireFeature } from '../../layout/required';
import { type Module, refuse } from '../module';
import { viewDimension } from './texture-shape';

// WebGPU section 26.1, "Texture Format Capabilities".
const CORE_FORMATS = /^(rgba8.*|rgba16(f|i|ui)|(r|rg|rgba)32.*)$/;
const TIER_2_READ_WRITE_FORMATS = /^(r|rgba)(8(i|ui)?|(16|32)(f|i|ui))$/;
const DEFAULT_FORMATS = { float: 'rgba32f', depth: 'rgba32f', sint: 'rgba32i', uint: 'rgba32ui' };

function describeImage({ context }: Module, { name, pos }: NirVariable, image: TextureBinding): void {
  if (!image.format) {
    image.format = DEFAULT_FORMATS[image.sampleType];
    const message = `WGSL needs the format of '${name}', so it is taken to be ${image.format}`;
    context.reporter.warning('assumed-image-format', message, pos);
  }
  const { format } = image;
  if (!CORE_FORMATS.test(format)) requireFeature(context.layout, 'texture-formats-tier1');
  if (image.access !== 'read-write' || format.startsWith('r32')) return;
  if (!TIER_2_READ_WRITE_FORMATS.test(format))
    refuse(context, 'image-format', `WebGPU cannot both read and write an ${format} image such as '${name}'`, pos);
  requireFeature(context.layout, 'texture-formats-tier2');
}

/** Tells the host which view and features each texture needs, and refuses those that WebGPU has nothing like. */
export function describeTextures(module: Module): void {
  const { context } = module;
  for (const variable of module.shader.globals) {
    const type = withoutArrays(variable.type);
    if (!isTexture(type)) continue;
    if (type.multisampled && (type.arrayed || type.kind === 'image'))
      refuse(context, 'texture-type', `WebGPU has nothing like '${type.name}'`, variable.pos);
    for (const texture of context.resources.get(variable)?.textures ?? []) {
      texture.dimension = viewDimension(type);
      if (type.kind === 'image') describeImage(module, variable, texture);
    }
  }
}
