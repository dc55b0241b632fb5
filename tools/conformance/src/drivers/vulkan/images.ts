/** Every image stays in the general layout, which suits every use. */
import type { TextureBinding } from '@tepui/gpu-backend';
import { type AnyFormat, decodeTexels, encodeTexels, FORMATS } from '../../job/formats';
import type { Sampling } from '../../job/job';
import { type Extent, SAMPLE_COUNT, type TextureData, texelCount } from '../../job/texture-data';
import { type Handle, struct, vk } from './api';
import type { Submission } from './submission';

export const GENERAL_LAYOUT = 1;
const TRANSFER_USAGE = 0x1 | 0x2;
const USAGES = {
  texture: 0x4,
  combined: 0x4,
  'storage-image': 0x8,
  color: 0x10,
  depth: 0x20,
  'input-attachment': 0x80,
};
const VIEW_TYPES = ['1d', '2d', '3d', 'cube', '1d-array', '2d-array', 'cube-array'];
const SPARSE_BINDING_AND_RESIDENCY = 3;
const CUBE_COMPATIBLE = 0x10;
const ADDRESS_MODES = { repeat: 0, mirror: 1, clamp: 2 };
const LESS_OR_EQUAL = 3;

interface ImageDescription {
  readonly format: AnyFormat;
  readonly extent: Extent;
  readonly kind: keyof typeof USAGES;
  readonly dimension: TextureBinding['dimension'];
  readonly mipLevels: number;
  readonly samples: number;
}

export interface Image extends ImageDescription {
  readonly image: Handle;
  readonly view: Handle;
  readonly subresourceRange: object;
}

function aspectOf(format: AnyFormat): number {
  return format.startsWith('depth') ? 2 : 1;
}

/** Vulkan tells depth from layers. */
function split(
  { dimension }: ImageDescription,
  [width, height, third]: Extent,
): { extent: object; layerCount: number } {
  return {
    extent: { width, height, depth: dimension === '3d' ? third : 1 },
    layerCount: dimension === '3d' ? 1 : third,
  };
}

function bindWhole(submission: Submission, image: Handle, size: bigint): void {
  const pOpaque = [{ image, bindCount: 1, pBinds: [{ size, memory: submission.memory(size) }] }];
  vk('QueueBindSparse', submission.gpu.queue, 1, struct('BindSparse', { opaqueCount: 1, pOpaque }), null);
  vk('QueueWaitIdle', submission.gpu.queue);
}

function createImage(submission: Submission, description: ImageDescription): Image {
  const { dimension, mipLevels, samples } = description;
  const format = FORMATS[description.format].vulkan;
  const { extent, layerCount } = split(description, description.extent);
  const isSparse =
    submission.gpu.hasSparseTextures && dimension === '2d' && USAGES[description.kind] === USAGES.texture;
  const image = submission.create('Image', {
    flags: dimension.startsWith('cube') ? CUBE_COMPATIBLE : isSparse ? SPARSE_BINDING_AND_RESIDENCY : 0,
    imageType: dimension.startsWith('1d') ? 0 : dimension === '3d' ? 2 : 1,
    format,
    extent,
    mipLevels,
    arrayLayers: layerCount,
    samples,
    usage: USAGES[description.kind] | TRANSFER_USAGE,
  });
  const requirements = new BigUint64Array(3);
  vk('GetImageMemoryRequirements', submission.device, image, requirements);
  if (isSparse) bindWhole(submission, image, requirements[0]);
  else vk('BindImageMemory', submission.device, image, submission.memory(requirements[0]), 0);
  const subresourceRange = { aspectMask: aspectOf(description.format), levelCount: mipLevels, layerCount };
  submission.barrier({ image, newLayout: GENERAL_LAYOUT, subresourceRange });
  const view = submission.create('ImageView', {
    image,
    viewType: VIEW_TYPES.indexOf(dimension),
    format,
    subresourceRange,
  });
  return { ...description, image, view, subresourceRange };
}

export function createTarget(submission: Submission, format: AnyFormat, [width, height]: readonly number[]): Image {
  const kind = format === 'depth32f' ? 'depth' : 'color';
  return createImage(submission, {
    format,
    extent: [width, height, 1],
    kind,
    dimension: '2d',
    mipLevels: 1,
    samples: 1,
  });
}

export function createTexture(
  submission: Submission,
  { kind, dimension, multisampled }: TextureBinding,
  data: TextureData,
): Image {
  const { format, levels } = data;
  const samples = multisampled ? SAMPLE_COUNT : 1;
  const texture = createImage(submission, {
    format,
    extent: levels[0].extent,
    kind,
    dimension,
    mipLevels: levels.length,
    samples,
  });
  if (multisampled) {
    const color = /i$/.test(format) ? Int32Array.from(data.firstTexel) : Float32Array.from(data.firstTexel);
    vk('CmdClearColorImage', submission.commands, texture.image, GENERAL_LAYOUT, color, 1, texture.subresourceRange);
    return texture;
  }
  for (const [mipLevel, { extent, texels }] of levels.entries()) {
    const { buffer, offset } = submission.upload(texels);
    const copy = { bufferOffset: offset, aspectMask: aspectOf(format), mipLevel, ...split(texture, extent) };
    vk('CmdCopyBufferToImage', submission.commands, buffer, texture.image, GENERAL_LAYOUT, 1, copy);
  }
  return texture;
}

export function readImage(submission: Submission, image: Image, receive: (values: number[]) => void): void {
  const { format, extent } = image;
  const region = submission.upload(encodeTexels(format, texelCount(extent)));
  const copy = { bufferOffset: region.offset, aspectMask: aspectOf(format), ...split(image, extent) };
  vk('CmdCopyImageToBuffer', submission.commands, image.image, GENERAL_LAYOUT, region.buffer, 1, copy);
  submission.read(region, (bytes) => receive(decodeTexels(format, bytes.buffer)));
}

export function createSampler(
  submission: Submission,
  { filter, wrap }: Required<Sampling>,
  comparison: boolean,
): Handle {
  const linear = Number(filter === 'linear');
  const mode = ADDRESS_MODES[wrap];
  return submission.create('Sampler', {
    magFilter: linear,
    minFilter: linear,
    mipmapMode: linear,
    addressModeU: mode,
    addressModeV: mode,
    addressModeW: mode,
    compareEnable: Number(comparison),
    compareOp: LESS_OR_EQUAL,
    maxLod: 1000,
  });
}
