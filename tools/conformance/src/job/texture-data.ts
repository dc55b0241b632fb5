import type { TextureBinding } from '@tepui/gpu-backend';
import { encodeTexels, FORMATS, type TexelArray } from './formats';
import { type Format, type Job, named, type Sampling } from './job';

export type Extent = readonly [width: number, height: number, depth: number];

export type TextureKind = Pick<TextureBinding, 'dimension' | 'sampleType' | 'format'>;

export interface TextureData extends Required<Sampling> {
  readonly format: Format;
  readonly levels: readonly { readonly extent: Extent; readonly texels: TexelArray }[];
  /** What a multisampled texture is filled with. */
  readonly firstTexel: readonly number[];
}

export const SAMPLE_COUNT = 4;

const DEFAULT_FORMATS = { float: 'rgba8', depth: 'depth16', sint: 'rgba32i', uint: 'rgba32ui' } as const;

function isFormat(name: string): name is Format {
  return Object.hasOwn(FORMATS, name);
}

export function texelCount([width, height, depth]: Extent): number {
  return width * height * depth;
}

/** The state of a separate sampler, or of the sampler that goes with a texture. */
export function samplingOf(name: string, job: Job): Required<Sampling> {
  const { filter = 'nearest', wrap = 'clamp' } = named(job.samplers, name) ?? named(job.textures, name) ?? {};
  return { filter, wrap };
}

export function textureData(
  name: string,
  { dimension, sampleType, format: declared }: TextureKind,
  job: Job,
): TextureData {
  const texture = named(job.textures, name);
  const format = texture?.format ?? declared ?? DEFAULT_FORMATS[sampleType];
  if (!isFormat(format)) throw new Error(`cannot feed '${name}': the format '${format}' is not supported`);
  const [width = 1, height = 1, depth = dimension.startsWith('cube') ? 6 : 1] = texture?.size ?? [];
  const levels = (texture?.levels ?? [[]]).map((values, level) => {
    const shrink = (size: number): number => Math.max(1, size >> level);
    const extent: Extent = [shrink(width), shrink(height), dimension === '3d' ? shrink(depth) : depth];
    return { extent, texels: encodeTexels(format, texelCount(extent), values) };
  });
  const firstTexel = [0, 1, 2, 3].map((channel) => texture?.levels[0][channel] ?? 0);
  return { format, levels, firstTexel, ...samplingOf(name, job) };
}
