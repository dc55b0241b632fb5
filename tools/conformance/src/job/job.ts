/** One draw call or dispatch, in terms that every driver understands. All names are those of the GLSL source. */
import type { Layout } from '@tepui/gpu-backend';

export type Format = 'rgba8' | 'rgba32f' | 'rgba32i' | 'rgba32ui' | 'r32f' | 'r32i' | 'r32ui' | 'depth16';

export interface Sampling {
  /** For magnifying, minifying and choosing a level. Defaults to `nearest`. */
  filter?: 'nearest' | 'linear';
  /** Defaults to `clamp`. */
  wrap?: 'clamp' | 'repeat' | 'mirror';
}

/** What a sampler, an image or a subpass input holds. Shadow samplers compare with "less than or equal". */
export interface Texture extends Sampling {
  /** Width, height, then depth or layers, where a cube has six. What is left out is 1. */
  size: readonly number[];
  /**
   * For each level, the channels of its texels as the shader reads them, x running fastest. A multisampled texture
   * has four samples, and is filled with its first texel.
   */
  levels: readonly (readonly number[])[];
  /** Defaults to an image's own, or to `rgba8`, `rgba32i`, `rgba32ui` or `depth16`, as the shader's type calls for. */
  format?: Format;
}

export type Topology =
  | 'points'
  | 'lines'
  | 'line-strip'
  | 'triangles'
  | 'triangle-strip'
  | 'lines-adjacency'
  | 'triangles-adjacency'
  | 'patches';

export type Values = Readonly<Record<string, number | readonly number[]>>;

export interface Job {
  /**
   * Uniforms, members of blocks of every kind, push constants and atomic counters: `tint`, `lights[1].color`,
   * `Camera.view`, `Lights[1].color` for an array of blocks. Matrices go by column, and values may run on through an
   * array, which sizes a runtime-sized one. What is not named keeps its initializer, or is zero.
   */
  uniforms?: Values;
  /** The raw contents of blocks, by block name. `uniforms` is written over them. */
  buffers?: Readonly<Record<string, ArrayBufferView>>;
  /** One that is not named is a single texel of zeros. */
  textures?: Readonly<Record<string, Texture>>;
  /** Vulkan GLSL's separate samplers. */
  samplers?: Readonly<Record<string, Sampling>>;
  /** Specialisation constants. */
  constants?: Readonly<Record<string, number>>;

  /** The number of workgroups. With it the job is a dispatch, and what follows does not apply. */
  dispatch?: readonly [number, number, number];

  /** The values of every vertex, one after another, or one value for them all. */
  attributes?: Values;
  /** The same, for every instance. */
  instanceAttributes?: Values;
  /** The attribute that gets the corners of a quad over the whole target, unless it has values. Defaults to `position`. */
  quad?: string;
  /** Defaults to `triangle-strip`. */
  topology?: Topology;
  patchSize?: number;
  /** Defaults to 4. */
  vertexCount?: number;
  /** With a mesh shader, the number of workgroups. */
  instanceCount?: number;
  /** Drops the triangles that GL would call back-facing. */
  cullBack?: boolean;
  /** How many clip distances GL switches on. The other APIs use all that are written. */
  clipDistances?: number;
  /** Of the targets. Defaults to 1 by 1. */
  size?: readonly [number, number];
  /** The colour targets, by location, each cleared to zero. Defaults to one of `rgba8`. */
  targets?: readonly Format[];
  /** Adds a depth target, cleared to 1 and tested with "less than". */
  depth?: boolean;
}

export interface Output {
  /** The channels of each target's pixels. The first row is the first in memory, which is the bottom one in GL. */
  targets: number[][];
  /** WebGL cannot read it back. */
  depth?: number[];
  /** The members of storage blocks and the atomic counters afterwards, named as in `Job.uniforms`. */
  values: Record<string, number[]>;
  /** The same blocks, raw. */
  buffers: Record<string, Uint8Array>;
  /** The first level of each image afterwards. */
  images: Record<string, number[]>;
}

export function emptyOutput(): Output {
  return { targets: [], values: {}, buffers: {}, images: {} };
}

export type DrawState = Required<
  Pick<Job, 'topology' | 'patchSize' | 'vertexCount' | 'instanceCount' | 'size' | 'targets'>
>;

export function drawState(job: Job): DrawState {
  const {
    topology = 'triangle-strip',
    patchSize = 3,
    vertexCount = 4,
    instanceCount = 1,
    size = [1, 1],
    targets = ['rgba8'],
  } = job;
  return { topology, patchSize, vertexCount, instanceCount, size, targets };
}

/** The winding of the triangles that GL calls front-facing. Where a uniform chooses the orientation, a host swaps it. */
export function frontFaceOf({ frontFace }: Pick<Layout, 'frontFace'>, job: Job): Layout['frontFace'] {
  return job.uniforms?.gl_DrawsToCanvas ? 'ccw' : frontFace;
}

/** A shader may call a uniform `constructor`, which every object seems to have. */
export function named<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A driver that is not installed, which no case is to blame for. */
export class MissingDriverError extends Error {}
