import type { Primitive, StageLayout } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';

export interface GeometryInfo {
  verticesOut: number;
  invocations: number;
  inputPrimitive: Primitive;
  outputPrimitive: Primitive;
}

export interface TessellationInfo {
  /** Of the control stage. */
  verticesOut?: number;
  /** Of the evaluation stage, as are the rest. */
  primitive?: Primitive;
  spacing?: StageLayout['spacing'];
  winding?: StageLayout['winding'];
  pointMode?: boolean;
}

export interface FragmentInfo {
  usesDiscard: boolean;
  writesDepth: boolean;
  earlyFragmentTests: boolean;
  depthLayout: NonNullable<StageLayout['depth']>;
}

export interface ComputeInfo {
  workgroupSize: [number, number, number];
  /** In bytes, laid out as std430. */
  sharedMemorySize: number;
}

export interface MeshInfo {
  verticesOut: number;
  primitivesOut: number;
  outputPrimitive: Primitive;
}

/** What a shader's code really uses. Plain JSON. */
export interface ShaderInfo {
  /** The shader's path. */
  name: string;
  stage: Stage;
  /** The highest texture index in use plus one. Textures are numbered by GL's `binding`, or else in declaration order. */
  numTextures: number;
  /** Uniform blocks, without the one that a back end makes for loose uniforms. */
  numUbos: number;
  numAbos: number;
  numSsbos: number;
  numImages: number;
  /** Slots: a built-in's name, `location3`, or `patch3` for a per-patch variable. */
  inputsRead: string[];
  outputsWritten: string[];
  /** By their GLSL names. */
  systemValuesRead: string[];
  usesTextureGather: boolean;
  usesClipDistanceOut: boolean;
  separateShader: boolean;
  geometry?: GeometryInfo;
  tessellation?: TessellationInfo;
  fragment?: FragmentInfo;
  /** Of a task or a mesh stage too. */
  compute?: ComputeInfo;
  mesh?: MeshInfo;
}

export function emptyInfo(name: string, stage: Stage, separateShader: boolean): ShaderInfo {
  return {
    name,
    stage,
    numTextures: 0,
    numUbos: 0,
    numAbos: 0,
    numSsbos: 0,
    numImages: 0,
    inputsRead: [],
    outputsWritten: [],
    systemValuesRead: [],
    usesTextureGather: false,
    usesClipDistanceOut: false,
    separateShader,
  };
}
