/** Draw calls as plain data, which a page makes both through WebGL 2 and through `createProgram`. */
import type { DrawMode, RenderState } from '@tepui/gpu-backend/webgpu';

export interface SceneCall {
  mode: DrawMode;
  count: number;
  first?: number;
  instances?: number;
  /** Without `offset` they are passed as a typed array. */
  indices?: { format: 'uint8' | 'uint16' | 'uint32'; values: number[]; offset?: number };
  /** `buffer` is an index into the scene's. */
  attributes?: Record<
    string,
    number[] | { buffer: number; format: string; stride?: number; offset?: number; divisor?: number }
  >;
  uniforms?: Record<string, number | number[]>;
  /** Floats. */
  blocks?: Record<string, number[]>;
  textures?: Record<string, { format: 'rgba8unorm' | 'rgba32float'; texels: number[]; sampler?: GPUSamplerDescriptor }>;
  state?: RenderState;
  /** With this, the call is captured and not drawn. */
  feedback?: { buffer: number; offset?: number }[];
}

export interface Scene {
  vertex: string;
  fragment: string;
  transformFeedback?: { varyings: string[]; mode?: 'interleaved' | 'separate' };
  orientation?: 'offscreen' | 'canvas' | 'uniform';
  singleModule?: boolean;
  canvas?: boolean;
  /** Leaves out the depth and stencil buffer. */
  colorOnly?: boolean;
  /** Bytes. */
  buffers?: number[][];
  /** The usages of WebGPU's buffers, beside COPY_SRC and COPY_DST. Defaults to all. */
  usages?: string[];
  /** Calls `draw` alone. */
  unprepared?: boolean;
  calls: SceneCall[];
}

export interface Outcome {
  /** RGBA bytes, from GL's bottom row up. */
  pixels: number[];
  /** The scene's buffers afterwards, if it captures. */
  buffers: number[][];
}

export const [WIDTH, HEIGHT] = [64, 48];
export const INDEX_ARRAYS = { uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array };

export function indexBytes({ format, values, offset = 0 }: SceneCall['indices']): Uint8Array {
  const bytes = new Uint8Array(new INDEX_ARRAYS[format](values).buffer);
  const padded = new Uint8Array(Math.ceil((offset + bytes.length + 1) / 4) * 4);
  padded.set(bytes, offset);
  return padded;
}

export function formatParts(format: string) {
  const [, kind, bits, components = bits === '10' ? 4 : 1] = /^([a-z]+)(\d+)(?:x(\d))?/.exec(format);
  return {
    kind,
    bits: Number(bits),
    components: Number(components),
    size: bits === '10' ? 4 : (bits / 8) * components,
  };
}
