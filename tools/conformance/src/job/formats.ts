import type { Format } from './job';

type Storage =
  | Uint8ArrayConstructor
  | Uint16ArrayConstructor
  | Float32ArrayConstructor
  | Int32ArrayConstructor
  | Uint32ArrayConstructor;

export type TexelArray =
  | Uint8Array<ArrayBuffer>
  | Uint16Array<ArrayBuffer>
  | Float32Array<ArrayBuffer>
  | Int32Array<ArrayBuffer>
  | Uint32Array<ArrayBuffer>;

interface FormatRow {
  readonly channels: number;
  readonly storage: Storage;
  /** What stands for 1 in a normalised format. */
  readonly scale?: number;
  readonly webgpu: GPUTextureFormat;
  readonly vulkan: number;
  readonly gl: readonly [internalFormat: number, format: number, type: number];
}

/** `depth32f` is only ever the depth target. */
export type AnyFormat = Format | 'depth32f';

export const FORMATS: Readonly<Record<AnyFormat, FormatRow>> = {
  rgba8: {
    channels: 4,
    storage: Uint8Array,
    scale: 0xff,
    webgpu: 'rgba8unorm',
    vulkan: 37,
    gl: [0x8058, 0x1908, 0x1401],
  },
  rgba32f: { channels: 4, storage: Float32Array, webgpu: 'rgba32float', vulkan: 109, gl: [0x8814, 0x1908, 0x1406] },
  rgba32i: { channels: 4, storage: Int32Array, webgpu: 'rgba32sint', vulkan: 108, gl: [0x8d82, 0x8d99, 0x1404] },
  rgba32ui: { channels: 4, storage: Uint32Array, webgpu: 'rgba32uint', vulkan: 107, gl: [0x8d70, 0x8d99, 0x1405] },
  r32f: { channels: 1, storage: Float32Array, webgpu: 'r32float', vulkan: 100, gl: [0x822e, 0x1903, 0x1406] },
  r32i: { channels: 1, storage: Int32Array, webgpu: 'r32sint', vulkan: 99, gl: [0x8235, 0x8d94, 0x1404] },
  r32ui: { channels: 1, storage: Uint32Array, webgpu: 'r32uint', vulkan: 98, gl: [0x8236, 0x8d94, 0x1405] },
  depth16: {
    channels: 1,
    storage: Uint16Array,
    scale: 0xffff,
    webgpu: 'depth16unorm',
    vulkan: 124,
    gl: [0x81a5, 0x1902, 0x1403],
  },
  depth32f: { channels: 1, storage: Float32Array, webgpu: 'depth32float', vulkan: 126, gl: [0x8cac, 0x1902, 0x1406] },
};

export function texelSize(format: AnyFormat): number {
  return FORMATS[format].channels * FORMATS[format].storage.BYTES_PER_ELEMENT;
}

/** Texels that `values` does not reach are zero. */
export function encodeTexels(format: AnyFormat, count: number, values: readonly number[] = []): TexelArray {
  const { channels, storage, scale } = FORMATS[format];
  const texels = new storage(count * channels);
  texels.set(scale ? values.map((value) => Math.round(Math.min(Math.max(value, 0), 1) * scale)) : values);
  return texels;
}

export function decodeTexels(format: AnyFormat, bytes: ArrayBuffer): number[] {
  const { storage, scale = 1 } = FORMATS[format];
  return Array.from(new storage(bytes), (value) => value / scale);
}
