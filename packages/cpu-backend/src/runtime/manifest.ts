/**
 * What generated code and the runtime agree on. Nothing in GLSL recurses, so every variable has a fixed address in one of
 * two arrays of doubles, with a cell for each scalar: the common memory of a program, or the memory of a stage. A stage
 * has a lane of its memory for each invocation that runs at once. A texture's cell holds the number of its unit.
 *
 * The manifest is plain JSON, and the only place where a shader's names appear.
 */
import type { Location } from '@tepui/base';

export type ScalarName = 'float' | 'double' | 'int' | 'uint' | 'bool';

interface ShapeBase {
  /** As GLSL spells it. */
  readonly name: string;
  /** In cells. */
  readonly size: number;
}

export interface NumericShape extends ShapeBase {
  readonly kind: 'numeric';
  readonly scalar: ScalarName;
  readonly rows: number;
}

export interface ArrayShape extends ShapeBase {
  readonly kind: 'array';
  readonly element: Shape;
  readonly length: number;
}

export interface StructShape extends ShapeBase {
  readonly kind: 'struct';
  /** Their addresses count from the struct's. */
  readonly fields: readonly Port[];
}

export interface TextureShape extends ShapeBase {
  readonly kind: 'texture';
  /** How many coordinates address a texel of one layer or face. */
  readonly axes: number;
  readonly isCube: boolean;
  /** Its coordinates count texels. */
  readonly isRectangle: boolean;
  readonly isArray: boolean;
  readonly isShadow: boolean;
  readonly isInteger: boolean;
}

/** Vulkan's `sampler`. */
export interface SamplerShape extends ShapeBase {
  readonly kind: 'sampler';
}

export type Shape = NumericShape | ArrayShape | StructShape | TextureShape | SamplerShape;

/** Something that the host reads or writes by name. */
export interface Port {
  readonly name: string;
  readonly shape: Shape;
  readonly address: number;
}

export interface StagePort extends Port {
  /** Equal on both sides of a varying. */
  readonly link: string;
  /** The first colour target of a fragment output, or -1. */
  readonly target: number;
  /** The first of that target's channels that it writes. */
  readonly channel: number;
  readonly interpolation: readonly InterpolatedRun[];
}

/** Cells of a port, counted from its start, that are interpolated in one way. */
export interface InterpolatedRun {
  readonly start: number;
  readonly size: number;
  readonly mode: 'smooth' | 'flat' | 'noperspective';
}

export interface ExportPlan {
  readonly name: string;
  readonly uniqueName: string;
  readonly signature: string;
  readonly parameters: readonly (Port & { readonly direction: 'in' | 'out' | 'inout' })[];
  readonly result: Port | null;
}

export interface StagePlan {
  readonly stage: 'vertex' | 'fragment' | 'compute';
  readonly laneSize: number;
  /** With more than one, `main` is a generator that yields wherever it must wait for the others. */
  readonly lanes: number;
  /** It takes derivatives of its own, and not only to choose a texture's level. */
  readonly takesDerivatives: boolean;
  readonly inputs: readonly StagePort[];
  readonly outputs: readonly StagePort[];
  /** Inputs that it declares and does not use. */
  readonly unusedInputs: readonly string[];
  readonly workgroupSize: readonly number[];
  /** The near plane's z over w: -1 in GL, and 0 in Vulkan. */
  readonly nearZ: number;
  readonly originUpperLeft: boolean;
  readonly pixelCenterInteger: boolean;
  readonly earlyFragmentTests: boolean;
  readonly exports: readonly ExportPlan[] | null;
}

export interface Manifest {
  readonly commonSize: number;
  /** A block is here by its own name and by its instance's, or else member by member. */
  readonly uniforms: readonly Port[];
  /** Storage blocks, with their least sizes in bytes. */
  readonly buffers: readonly { readonly name: string; readonly size: number }[];
  readonly stages: readonly StagePlan[];
  readonly stepLimit: number;
  /** Where a run can stop. */
  readonly stops: readonly Stop[];
}

export interface Stop {
  readonly reason: 'loop' | 'calls' | 'discard';
  readonly location?: Location;
}

/** The first cells of each lane. */
export const LANE = {
  stepsLeft: 0,
  /** It runs only for its neighbours' derivatives, and so has no effects. */
  isHelper: 1,
  isDiscarded: 2,
  /** Before it yields to its quad, a lane makes a `REQUEST` about four values. */
  request: 3,
  offered: 4,
  dx: 8,
  dy: 12,
  /** Some of its quad is idle or did not come to that site, or voted the other way. */
  isDivided: 16,
  /** It is in an arm of an `if` that only its neighbours take. */
  isIdle: 17,
  size: 18,
} as const;

export const REQUEST = {
  coarse: 0,
  fine: 1,
  /** The coarse derivatives of where a direction meets the cube from -1 to 1. */
  cube: 2,
  /** Whether the lanes differ in the first value. */
  vote: 3,
} as const;

/** Where a texture operation finds its operands in the scratch array, and leaves its result. */
export const LOOKUP = {
  coordinate: 0,
  layer: 3,
  reference: 4,
  /** A level, or a bias. */
  lod: 5,
  dx: 6,
  dy: 9,
  offset: 12,
  texel: 16,
  size: 20,
} as const;
