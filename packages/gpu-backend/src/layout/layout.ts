/** All that a host needs to bind and feed emitted code. Plain JSON. Names and types are spelt as in GLSL. */
import type { Stage } from '@tepui/glsl-parser';
import type { FeedbackEntry, PointEntries } from './drawing';

export type { FeedbackBuffer, FeedbackEntry, PointEntries } from './drawing';

/** A vertex attribute, a fragment output or a varying. */
export interface InterfaceSlot {
  name: string;
  type: string;
  location: number;
  /** A matrix takes a location for each column, and an array for each element. */
  locationCount: number;
  component: number;
  /** Of a fragment output: 1 for the second source of dual-source blending. */
  index?: number;
}

/**
 * A scalar, a vector or a matrix in a buffer, or an array of them, named as `glGetUniformLocation` names it but
 * without a final `[0]`. Structs and outer arrays are spelt out (`lights[1].color`). A bool is a 32-bit 0 or 1.
 */
export interface BufferMember {
  name: string;
  /** Of one element. */
  type: string;
  offset: number;
  /** Absent if it is no array; 0 if it is sized at run time. */
  arrayLength?: number;
  arrayStride?: number;
  matrixStride?: number;
  rowMajor?: boolean;
  /**
   * In a storage buffer, a member that is an array of structs or of arrays lists only its first element, as GL does.
   * These are that array's length (0 if it is sized at run time) and stride.
   */
  topLevelArrayLength?: number;
  topLevelArrayStride?: number;
  /** Flattened, matrices by column. */
  initializer?: number[];
  /** The same in decimal, if it has a 64-bit integer that a number cannot hold exactly. */
  exactInitializer?: string[];
}

export interface Binding {
  group: number;
  binding: number;
  /** The stages whose source uses it, whether or not the optimiser kept that use. */
  stages: Stage[];
  /** SPIR-V only: the length of an array of descriptors, 0 if unsized. WGSL has a binding for each element. */
  count?: number;
  /** With `count`, the GL name of each descriptor, such as `lights[1].map`. In WGSL, the textures that share a sampler. */
  elements?: string[];
}

export interface BufferBinding extends Binding {
  /** The block's name, with an index for an element of an array of blocks. */
  name: string;
  /** The names of the other blocks on this binding. `members` has theirs too. */
  aliases?: string[];
  kind: 'uniform' | 'storage' | 'read-only-storage';
  /**
   * `loose`: the uniforms outside any block, with those that the back end adds, whose names start with `gl_`.
   * `host`: those of them that the `uniformBuffers` option puts in a buffer of this name.
   * `push-constants`: WGSL only. `atomic-counters`: those of one GL binding N, in a buffer named `gl_AtomicCountersN`.
   */
  origin: 'block' | 'loose' | 'host' | 'push-constants' | 'atomic-counters';
  /** In bytes, with one element of a runtime-sized array. */
  size: number;
  members: BufferMember[];
}

/** Part of a `GPUSamplerDescriptor`. */
export interface SamplerState {
  addressModeU?: string;
  addressModeV?: string;
  addressModeW?: string;
  mipmapFilter?: string;
  lodMinClamp?: number;
  lodMaxClamp?: number;
}

/** What must hold, of what only the host knows, for the WGSL to give GL's results. `bindGroupEntries` checks it. */
export interface TextureAssumptions {
  /** It has no mipmaps. */
  oneLevel?: true;
  /** The GLSL gave no `format`, so that is a guess. */
  format?: true;
  /** A buffer texture's width times its height is its length. */
  fullRows?: true;
  /** The code does a sampler's work itself, as one in this state would. */
  sampler?: SamplerState;
  /** Likewise, if the texture has mipmaps. */
  mipmapSampler?: SamplerState;
  /** A lookup names or queries a level, so a view, which does not tell, is taken to have mipmaps. */
  expectsMipmaps?: true;
}

export interface TextureBinding extends Binding {
  /** The uniform's name: `map`, `maps[1]`, `material.map`. */
  name: string;
  type: string;
  /** `combined` is SPIR-V only. */
  kind: 'texture' | 'combined' | 'storage-image' | 'input-attachment';
  dimension: '1d' | '2d' | '2d-array' | '1d-array' | '3d' | 'cube' | 'cube-array' | 'buffer';
  sampleType: 'float' | 'depth' | 'sint' | 'uint';
  multisampled: boolean;
  /** Of an image, as GLSL's layout qualifier. */
  format?: string;
  access?: 'read-only' | 'write-only' | 'read-write';
  inputAttachmentIndex?: number;
  /** WGSL only. */
  assumes?: TextureAssumptions;
}

/** Vulkan GLSL's `sampler`, or in WGSL the sampler half of the texture with the same name. */
export interface SamplerBinding extends Binding {
  name: string;
  comparison: boolean;
  /** WGSL only: it reads integers, or depths without comparing, which WebGPU cannot filter. */
  nonFiltering?: true;
}

export interface AccelerationStructureBinding extends Binding {
  name: string;
}

/** What a ray tracing stage reads from its entry of the shader binding table, after the group's handle. */
export interface ShaderRecord {
  name: string;
  stage: Stage;
  size: number;
  members: BufferMember[];
}

export interface SpecializationConstant {
  name: string;
  type: string;
  id: number;
  default: number;
  /** In decimal, if it is a 64-bit integer that a number cannot hold exactly. */
  exactDefault?: string;
  /** Other names for the id: in another stage, or `gl_WorkGroupSize.x` if it also gives that. */
  aliases?: string[];
  /** SPIR-V only: the blocks, descriptors, inputs and outputs that it sizes. `layout` describes them for the default. */
  sizes?: string[];
}

/** A specialisation constant that the code has a plain value for, so that a pipeline cannot change it. */
export interface FixedConstant {
  name: string;
  type: string;
  id: number;
  /** A bool is 0 or 1. */
  value: number;
}

/** What the code takes for granted about a draw. Each field is present only if the result depends on it. */
export interface AssumedState {
  /** The first instance's index. */
  firstInstance?: number;
  sampleCount?: number;
  /** Which of `GL_CLIP_DISTANCE0` and the rest are enabled, as a mask with bit 0 for the first. */
  clipDistances?: number;
  /** `GL_VERTEX_PROGRAM_TWO_SIDE` */
  twoSidedColors?: boolean;
  /** `GL_CLAMP_VERTEX_COLOR` */
  clampVertexColors?: boolean;
}

export interface Layout {
  entryPoints: Partial<Record<Stage, string>>;
  attributes: InterfaceSlot[];
  /** Those that are declared but never read, if any. They have no location, but may have room in a vertex buffer. */
  unusedAttributes?: Pick<InterfaceSlot, 'name' | 'type' | 'locationCount'>[];
  /** The only part that depends on `optimize`. */
  varyings: InterfaceSlot[];
  outputs: InterfaceSlot[];
  buffers: BufferBinding[];
  textures: TextureBinding[];
  samplers: SamplerBinding[];
  /** SPIR-V only, if there are any, as is the next. */
  accelerationStructures?: AccelerationStructureBinding[];
  shaderRecords?: ShaderRecord[];
  /** SPIR-V only. */
  pushConstants?: { name: string; stages: Stage[]; size: number; members: BufferMember[] };
  /** Those that a pipeline can give values to. */
  specializationConstants: SpecializationConstant[];
  /** Those of the `constants` option, and those that the target needs a value for. Absent if there are none. */
  fixedConstants?: FixedConstant[];
  /** With each of `specializationConstants` at its default. With a task and a mesh stage, the latter's. */
  workgroupSize?: [number, number, number];
  /** The fragment shader writes `gl_FragDepth`, so WebGPU needs a depth attachment. */
  writesDepth: boolean;
  /** The pipeline's `frontFace` that matches GL's default, counter-clockwise, under the chosen orientation. */
  frontFace: 'ccw' | 'cw';
  /** WGSL only: the option of that name. Absent if it did not apply, as to Vulkan GLSL. */
  orientation?: 'offscreen' | 'canvas' | 'uniform';
  /** WGSL only, if there are any: GL takes these from a primitive's last vertex, which the host must put first. */
  flatVaryings?: string[];
  /** WGSL only, if the program uses `gl_PointSize` or `gl_PointCoord`: WebGPU's own points are one pixel. */
  points?: PointEntries;
  /** WGSL only, if the program captures anything. */
  feedback?: FeedbackEntry;
  /** WebGPU's features or Vulkan's, by their names in that API. */
  requiredFeatures: string[];
  /** SPIR-V only: the lowest version of Vulkan that will do, such as `'1.1'`. */
  requiredApiVersion?: string;
  /** SPIR-V only: the device extensions to enable at that version. */
  requiredExtensions?: string[];
  /** SPIR-V only, if there are any: what must be among the device's `subgroupSupportedOperations`, such as `'vote'`. */
  requiredSubgroupOperations?: string[];
  /** WGSL only, and absent if there are none: what `navigator.gpu.wgslLanguageFeatures` must have. */
  requiredLanguageFeatures?: string[];
  /** WGSL only. `applyDrawState` throws for a draw that differs. */
  assumedState?: AssumedState;
  /** The WebGPU limits that the program needs above their defaults. */
  requiredLimits: Record<string, number>;
}
