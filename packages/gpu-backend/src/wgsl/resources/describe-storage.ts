import { IMAGE_FORMATS, type ImageFormat, SCALARS, withoutArrays } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import type { TextureBinding } from '../../layout/layout';
import { requireFeature } from '../../layout/required';
import type { GpuContext } from '../../legalize/context';
import { type Module, refuse } from '../module';
import { requireLanguageFeature } from '../required-features';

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

/** Tells the host the formats of images, and refuses the images and counters that WebGPU cannot bind. */
export function describeStorage({ stage, globals }: NirShader, context: GpuContext): void {
  for (const variable of globals) {
    const resource = context.resources.get(variable);
    if (!resource) continue;
    const { name, pos } = variable;
    const type = withoutArrays(variable.type);
    if (type.kind === 'atomic-counter' && stage === 'vertex')
      refuse(
        context,
        'unsupported-vertex-store',
        `a WebGPU vertex shader cannot use an atomic counter such as '${name}'`,
        pos,
      );
    if (type.kind === 'image' && SCALARS[type.texel].width === 64)
      refuse(context, 'unsupported-image-format', `WebGPU has no images of 64-bit integers, such as '${name}'`, pos);
    // `describeResources` refuses a multisampled one.
    if (type.kind === 'image' && !type.multisampled)
      for (const texture of resource.textures) describeImage(context, variable, texture);
  }
}

function isMissingInCompatibilityMode({ format }: TextureBinding): boolean {
  const stored = format ? IMAGE_FORMATS[format] : undefined;
  return stored?.channels === 2 && stored.width === 32;
}

export function requireImageFeatures(module: Module): void {
  const { shader, context, options } = module;
  const { layout } = context;
  if (layout.textures.some(({ access, stages }) => access && access !== 'write-only' && stages.includes(shader.stage)))
    requireLanguageFeature(module, 'readonly_and_readwrite_storage_textures');
  if (options.featureLevel === 'compatibility' && layout.textures.some(isMissingInCompatibilityMode))
    requireFeature(layout, 'core-features-and-limits');
}
