/** What a host tells `createProgram`. All names are those of the GLSL. */
import type { Layout } from '../../layout/layout';
import type { ConstantValues } from '../pipeline-constants';

// These merge with the declarations of `@webgpu/types` or of the DOM, and stand in for them where there are none.
declare global {
  interface GPUBlendState {}
  interface GPUBuffer {}
  interface GPUCommandEncoder {}
  interface GPUDevice {}
  interface GPURenderPassEncoder {}
  interface GPUSampler {}
  interface GPUSamplerDescriptor {}
  interface GPUStencilFaceState {}
  interface GPUTexture {}
  interface GPUTextureView {}
}

/** What `emitWgsl` gives. */
export interface WgslProgram {
  readonly stages: { readonly [Stage in 'vertex' | 'fragment']?: { readonly code: string } };
  readonly layout: Layout;
}

export type DrawMode =
  'points' | 'lines' | 'line-strip' | 'line-loop' | 'triangles' | 'triangle-strip' | 'triangle-fan';

/** As `vertexAttribPointer` and `vertexAttribDivisor` say it. */
export interface AttributeArray {
  readonly buffer: GPUBuffer;
  /** Spelt as WebGPU's are, and of one column of a matrix. Defaults to 32 bits for each component of the shader's type. */
  readonly format?: string;
  /** In bytes. 0, the default, means tightly packed. */
  readonly stride?: number;
  readonly offset?: number;
  readonly divisor?: number;
}

export interface IndexArray {
  readonly buffer: GPUBuffer;
  readonly format: 'uint8' | 'uint16' | 'uint32';
  /** In bytes. */
  readonly offset?: number;
  /** Whether it holds the restart index, if that is known. */
  readonly restart?: boolean;
}

export interface BufferRange {
  readonly buffer: GPUBuffer;
  readonly offset?: number;
  readonly size?: number;
}

export interface SampledTexture {
  readonly texture: GPUTexture | GPUTextureView;
  /** Defaults to the state that GL gives a new texture. */
  readonly sampler?: GPUSampler | GPUSamplerDescriptor;
  /** The length of a buffer texture. */
  readonly texelCount?: number;
}

/** The attachments of the pass. */
export interface DrawTarget {
  readonly width: number;
  readonly height: number;
  readonly formats: readonly (string | null)[];
  readonly depthFormat?: string;
  readonly sampleCount?: number;
  /** It is presented, so its first row is GL's top one. */
  readonly canvas?: boolean;
}

/** GL's state, in WebGPU's words. What is left out is as GL starts. */
export interface RenderState {
  readonly blend?: GPUBlendState;
  readonly blendConstant?: readonly number[];
  readonly writeMask?: number;
  readonly cullMode?: 'none' | 'front' | 'back' | 'front-and-back';
  /** As GL sees it, whichever way up the target is. */
  readonly frontFace?: 'ccw' | 'cw';
  /** Turns the depth test on. */
  readonly depthCompare?: string;
  readonly depthWriteEnabled?: boolean;
  readonly depthBias?: number;
  readonly depthBiasSlopeScale?: number;
  readonly stencilFront?: GPUStencilFaceState;
  /** Defaults to `stencilFront`. */
  readonly stencilBack?: GPUStencilFaceState;
  readonly stencilReadMask?: number;
  readonly stencilWriteMask?: number;
  readonly stencilReference?: number;
  readonly alphaToCoverageEnabled?: boolean;
  /** x, y, width and height, from GL's bottom left corner. */
  readonly viewport?: readonly number[];
  readonly scissor?: readonly number[];
  readonly depthRange?: readonly number[];
}

export type UniformValue = number | boolean | ArrayLike<number | boolean>;

/** Which vertices there are. It is all that `prepare` reads. */
export interface Geometry {
  readonly mode: DrawMode;
  readonly count: number;
  /** The first vertex, or with `indices` the first of those. */
  readonly first?: number;
  readonly instances?: number;
  readonly indices?: IndexArray | Uint8Array | Uint16Array | Uint32Array;
  readonly attributes?: Readonly<Record<string, AttributeArray | number | ArrayLike<number>>>;
}

export interface ProgramInputs {
  readonly uniforms?: Readonly<Record<string, UniformValue>>;
  readonly textures?: Readonly<Record<string, GPUTexture | GPUTextureView | SampledTexture>>;
  /** Vulkan GLSL's separate samplers, and those of textures that are given without one. */
  readonly samplers?: Readonly<Record<string, GPUSampler | GPUSamplerDescriptor>>;
  readonly blocks?: Readonly<Record<string, GPUBuffer | BufferRange | ArrayBuffer | ArrayBufferView>>;
}

export interface DrawCall extends Geometry, ProgramInputs {
  readonly target: DrawTarget;
  readonly state?: RenderState;
}

export interface CaptureCall extends Geometry, ProgramInputs {
  /** By GL's index: one buffer if the varyings are interleaved, and else one for each. */
  readonly feedback: readonly (GPUBuffer | BufferRange)[];
}

export interface ProgramOptions {
  readonly constants?: ConstantValues;
}

export interface Drawer {
  draw(pass: GPURenderPassEncoder, call: DrawCall): void;
  /** Before the pass, rewrites what WebGPU cannot read as it is. The result lasts until `endFrame`. */
  prepare(encoder: GPUCommandEncoder, call: Geometry | DrawCall): void;
  /** Transform feedback, outside any pass. It draws nothing. */
  capture(encoder: GPUCommandEncoder, call: CaptureCall | (CaptureCall & DrawCall)): void;
  /** Makes the pipeline of such a call ahead of time. It reads no uniforms or blocks. */
  precompile(call: DrawCall | CaptureCall): Promise<void>;
  /** After `submit`: the frame's memory can be used again. */
  endFrame(): void;
  destroy(): void;
}
