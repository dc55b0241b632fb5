import type { Location, Locator, Position } from '@tepui/base';
import type { Api, DeviceText, Language, OriginalText, Stage } from '@tepui/glsl-parser';
import type { IrFunction, Variable } from './ir';

export type Primitive =
  | 'points'
  | 'lines'
  | 'lines_adjacency'
  | 'triangles'
  | 'triangles_adjacency'
  | 'quads'
  | 'isolines'
  | 'line_strip'
  | 'triangle_strip';

/** What a shader declares about its stage as a whole. A key is absent unless it was declared. */
export interface StageLayout {
  /** Of a geometry or a tessellation evaluation shader. */
  inputPrimitive?: Primitive;
  outputPrimitive?: Primitive;
  /** A geometry or a mesh shader's `max_vertices`, or a tessellation control shader's `vertices`. */
  verticesOut?: number;
  /** A mesh shader's `max_primitives`. */
  primitivesOut?: number;
  invocations?: number;
  spacing?: 'equal_spacing' | 'fractional_even_spacing' | 'fractional_odd_spacing';
  winding?: 'cw' | 'ccw';
  pointMode?: boolean;
  earlyFragmentTests?: boolean;
  /** It implies early tests. */
  postDepthCoverage?: boolean;
  interlock?: `${'pixel' | 'sample'}_interlock_${'ordered' | 'unordered'}`;
  /** Present, true or false, if `gl_FragCoord` was redeclared. */
  originUpperLeft?: boolean;
  pixelCenterInteger?: boolean;
  depth?: 'depth_any' | 'depth_greater' | 'depth_less' | 'depth_unchanged';
  workgroupSize?: readonly [number, number, number];
  /** The specialisation constant of each dimension, or `UNSET`. */
  workgroupSizeIds?: readonly [number, number, number];
  numViews?: number;
  /** From `layout(bindless_sampler) uniform;` and its kin. */
  samplerAccess?: 'bindless_sampler' | 'bound_sampler';
  imageAccess?: 'bindless_image' | 'bound_image';
  /** From `layout(primitive_culling);`, which says that rays may skip triangles or boxes. */
  primitiveCulling?: boolean;
  /** `xfb_stride` by buffer; `UNSET` where none was declared. */
  xfbStrides?: readonly number[];
  /** The `blend_support_*` qualifiers. */
  blendEquations?: readonly string[];
  /** It has `terminateInvocation`, which is a `discard` in the IR. Then no `discard` may be taken to demote. */
  terminatesInvocation?: boolean;
  /** From the attributes of the entry point. */
  subgroupUniformControlFlow?: boolean;
  maximalReconvergence?: boolean;
  /** Which invocations of a workgroup take derivatives together. */
  derivativeGroup?: 'quads' | 'linear';
  quadDerivatives?: boolean;
  fullQuads?: boolean;
  /** From `#pragma use_vulkan_memory_model`. */
  vulkanMemoryModel?: boolean;
  /** From `#pragma STDGL invariant(all)`. Unlike the qualifier, it takes no part in matching two stages. */
  invariantAll?: boolean;
}

/** The values of the `gl_Max*` and `gl_Min*` constants by name, such as `gl_MaxDrawBuffers`. */
export type ResourceLimits = Readonly<Record<`gl_${string}`, number | readonly number[]>>;

/** What it takes to compile again a shader in which the device decides something. */
export interface DeviceFacts {
  readonly stage: Stage;
  /** As `compile` was given them. */
  readonly api?: Api;
  readonly extensions?: readonly string[];
  readonly statedLimits: ResourceLimits;
  /** The other limits that it reads. */
  readonly limits: readonly string[];
  /** Where it first asks the device. */
  readonly location?: Location;
}

/** Plain JSON. */
export interface DeviceSource extends DeviceFacts, DeviceText {}

/** Only GLSL output and binaries need the text, so it is left for them to write, with `writeDeviceSource`. */
export interface UnwrittenDeviceSource extends DeviceFacts {
  readonly original: OriginalText;
}

/** One compiled shader. */
export interface Shader {
  readonly stage: Stage;
  /** With every extension that was enabled at any point. */
  readonly language: Language;
  readonly path: string;
  readonly locator: Locator;
  /** In order of declaration, which is the order of initialisation. Built-ins are here if used or redeclared. */
  readonly globals: readonly Variable[];
  readonly functions: readonly IrFunction[];
  readonly layout: Readonly<StageLayout>;
  /** Where each key of `layout` was first declared. */
  readonly layoutPositions: Readonly<Partial<Record<keyof StageLayout, Position>>>;
  readonly resourceLimits: ResourceLimits;
  /** The members of `gl_PerVertex` as the shader redeclared it for each direction, or null where it did not. */
  readonly perVertex: Readonly<Record<'in' | 'out', readonly string[] | null>>;
  /** Present if the IR holds a guess at what only the device knows. */
  readonly deviceSource?: DeviceSource | UnwrittenDeviceSource;
}
