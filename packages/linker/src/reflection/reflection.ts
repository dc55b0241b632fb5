/**
 * The program as GL's program interface queries describe it. Plain JSON: a key that does not apply is absent.
 *
 * Names are GL's. Structs are spelled out field by field and arrays of them element by element (`lights[1].color`),
 * and an array of a basic type is one record, named for its first element (`weights[0]`), with a `size`.
 */
import type { BlockPacking, StageLayout } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';

export interface ReflectedVariable {
  name: string;
  /** As GLSL spells it. For an array, the type of one element. */
  type: string;
  /** Elements: 1 for what is not an array, and 0 for an array whose length the buffer decides. */
  size: number;
  precision?: 'lowp' | 'mediump' | 'highp';
}

/** An input of the first stage or an output of the last. Built-ins have no location. */
export interface ReflectedInterfaceVariable extends ReflectedVariable {
  location?: number;
  component?: number;
  numPackedComponents?: number;
  /** A fragment output's blend index. */
  index?: number;
  patch?: true;
  perPrimitive?: true;
}

/** What one stage passes to the next. GL has no query for these, so each is one record, as it was declared. */
export interface ReflectedVarying {
  /** The output's name; for a block, the block's. */
  name: string;
  /** The whole type for one vertex, such as `float[2]`. */
  type: string;
  from: Stage;
  to: Stage;
  location: number;
  component?: number;
  /** The larger of the two sides' counts. */
  numPackedComponents?: number;
  interpolation: 'smooth' | 'flat' | 'noperspective' | 'pervertexEXT' | 'pervertexNV';
  sampling?: 'centroid' | 'sample';
  /** The input's, where there is one. */
  precision?: 'lowp' | 'mediump' | 'highp';
  patch?: true;
  perPrimitive?: true;
  /** Whether the later stage reads it. */
  read: boolean;
  members?: { name: string; type: string; location: number; component?: number }[];
}

/** A uniform outside any block. */
export interface ReflectedUniform extends ReflectedVariable {
  /** Of the first element. Built-ins, atomic counters and Vulkan's uniforms have none. */
  location?: number;
  set?: number;
  binding?: number;
  /** Of an atomic counter, as is `arrayStride`. */
  offset?: number;
  arrayStride?: number;
  /** Of an image. */
  format?: string;
  /** Every scalar: matrices by column, and booleans as 0 and 1. */
  initializer?: number[];
  /** The same in decimal, if it has a 64-bit integer that a number cannot hold exactly. */
  exactInitializer?: string[];
  /** Those that use it. */
  stages: Stage[];
}

/** All in bytes. A stride that does not apply is 0. */
export interface ReflectedMember extends ReflectedVariable {
  offset: number;
  arrayStride: number;
  matrixStride: number;
  rowMajor: boolean;
  /** In a storage block, only the first element of a member that is an array of aggregates is listed. */
  topLevelArraySize?: number;
  topLevelArrayStride?: number;
}

/** An array of blocks has a record for each element, named `Block[0]` and so on. Vulkan's has one, with a `count`. */
export interface ReflectedBlock {
  name: string;
  instanceName?: string;
  set?: number;
  binding?: number;
  /** Descriptors in a Vulkan array of blocks; 0 if it is unsized. */
  count?: number;
  /** `shared` and `packed` are laid out as std140. */
  packing: BlockPacking;
  /** In bytes, with one element for an unsized last member. */
  size: number;
  /** Named `Block.member` if the block has an instance name. */
  members: ReflectedMember[];
  /** Those that use it. GL counts a block that is not `packed` as active even when none does. */
  stages: Stage[];
}

export interface ReflectedCounterBuffer {
  binding: number;
  /** The least size in bytes that holds its counters. */
  size: number;
  counters: string[];
  stages: Stage[];
}

export interface ReflectedFeedbackVarying extends ReflectedVariable {
  buffer: number;
  offset: number;
}

export interface ReflectedFeedbackBuffer {
  buffer: number;
  stride: number;
}

export interface ReflectedSubroutine {
  name: string;
  stage: Stage;
  index: number;
  types: string[];
}

export interface ReflectedSubroutineUniform extends ReflectedVariable {
  stage: Stage;
  location: number;
  /** The names of the subroutines that it can select. */
  compatible: string[];
}

export interface ReflectedSpecializationConstant {
  name: string;
  type: string;
  id: number;
  default: number;
  /** In decimal, if it is a 64-bit integer that a number cannot hold exactly. */
  exactDefault?: string;
  stages: Stage[];
}

export interface Reflection {
  /** In pipeline order, each with what it declares about itself. */
  stages: ({ stage: Stage } & StageLayout)[];
  inputs: ReflectedInterfaceVariable[];
  outputs: ReflectedInterfaceVariable[];
  varyings: ReflectedVarying[];
  uniforms: ReflectedUniform[];
  /** The uniforms that are samplers or textures. Those that are images and atomic counters follow. */
  samplers: ReflectedUniform[];
  images: ReflectedUniform[];
  atomicCounters: ReflectedUniform[];
  atomicCounterBuffers: ReflectedCounterBuffer[];
  uniformBlocks: ReflectedBlock[];
  storageBlocks: ReflectedBlock[];
  pushConstants: ReflectedBlock[];
  /** This and the next are absent if there are none. These are among `uniforms` too. */
  accelerationStructures?: ReflectedUniform[];
  /** The `shaderRecordEXT` blocks. */
  shaderRecords?: ReflectedBlock[];
  specializationConstants: ReflectedSpecializationConstant[];
  /** By buffer, then by offset. */
  feedbackVaryings: ReflectedFeedbackVarying[];
  feedbackBuffers: ReflectedFeedbackBuffer[];
  subroutines: ReflectedSubroutine[];
  subroutineUniforms: ReflectedSubroutineUniform[];
  workgroupSize?: [number, number, number];
}
