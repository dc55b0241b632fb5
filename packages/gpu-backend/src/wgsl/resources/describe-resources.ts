import type { MemoryLayout } from '@tepui/glsl-ir';
import { blockLayout, IMAGE_FORMATS, type ImageFormat, isTexture, withoutArrays } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import type { TextureBinding } from '../../layout/layout';
import { requireFeature } from '../../layout/required';
import type { GpuContext } from '../../legalize/context';
import { forEachShader } from '../../legalize/pipeline';
import { refuse } from '../module';
import { recordAssumptions } from './record-assumptions';
import { viewDimension } from './texture-shape';

// WebGPU section 26.1, "Texture Format Capabilities".
function isCoreFormat({ isBasic, width }: ImageFormat): boolean {
  return isBasic || width === 32;
}

function isReadWriteInTier2({ channels, width, encoding }: ImageFormat): boolean {
  if (channels !== 1 && channels !== 4) return false;
  return width === 8 ? encoding !== 'snorm' : width >= 16 && encoding !== 'snorm' && encoding !== 'unorm';
}

const DEFAULT_FORMATS = { float: 'rgba32f', depth: 'rgba32f', sint: 'rgba32i', uint: 'rgba32ui' };

function describeImage(context: GpuContext, variable: NirVariable, image: TextureBinding): void {
  if (!image.format) {
    image.format = DEFAULT_FORMATS[image.sampleType];
    image.assumes = { format: true };
    const message = `WGSL needs the format of '${variable.name}', so only an ${image.format} texture can be bound to it`;
    context.reporter.warning('assumed-image-format', message, variable.pos);
  }
  const format = IMAGE_FORMATS[image.format];
  if (!isCoreFormat(format)) requireFeature(context.layout, 'texture-formats-tier1');
  if (image.access !== 'read-write' || (format.channels === 1 && format.width === 32)) return;
  if (!isReadWriteInTier2(format))
    refuse(
      context,
      'unsupported-image-format',
      `WebGPU cannot both read and write an ${image.format} image such as '${variable.name}'`,
      variable.pos,
    );
  requireFeature(context.layout, 'texture-formats-tier2');
}

/** WGSL section 14.4.5: in a uniform buffer, arrays and structs lie on 16-byte boundaries, as std140 has them. */
function fitsUniformBuffer({ element, arrayStride, fields }: MemoryLayout): boolean {
  if (element) return arrayStride % 16 === 0 && fitsUniformBuffer(element);
  return fields.every(({ offset, layout }) => {
    const isAggregate = layout.element !== null || layout.fields.length > 0;
    return !isAggregate || (offset % 16 === 0 && layout.size % 16 === 0 && fitsUniformBuffer(layout));
  });
}

function describeVariable(context: GpuContext, { stage }: NirShader, variable: NirVariable): void {
  const resource = context.resources.get(variable);
  if (!resource) return;
  const { name, qualifiers, mode, pos } = variable;
  const type = withoutArrays(variable.type);
  if (type.kind === 'atomic-counter' && stage === 'vertex')
    refuse(
      context,
      'unsupported-vertex-store',
      `a WebGPU vertex shader cannot use an atomic counter such as '${name}'`,
      pos,
    );
  // Push constants are packed as a storage buffer is, and the host's offsets must stay right.
  if (mode === 'uniform' && qualifiers.packing === 'std430' && !fitsUniformBuffer(blockLayout(variable)))
    for (const buffer of resource.buffers) buffer.kind = 'read-only-storage';
  if (!isTexture(type)) return;
  if (type.multisampled && (type.arrayed || type.kind === 'image'))
    refuse(context, 'unsupported-texture-type', `WebGPU has nothing like '${type.name}'`, pos);
  for (const texture of resource.textures) {
    texture.dimension = viewDimension(type);
    if (type.kind === 'image') describeImage(context, variable, texture);
  }
}

/** Tells the host what WebGPU needs each resource to be, and refuses those that it has nothing like. */
export function describeResources(context: GpuContext): void {
  forEachShader(context, (shader) => {
    for (const variable of shader.globals) describeVariable(context, shader, variable);
    recordAssumptions(shader, context);
  });
}
