import type { Stage } from '@tepui/glsl-parser';
import type { NirVariable } from '@tepui/nir';
import type { Module } from './module';
import { type Capability, Decoration } from './spec';

/** Each GLSL name's BuiltIn number, and the capability that it needs. */
const BUILTINS: Readonly<Record<string, readonly [number, Capability?]>> = {
  gl_Position: [0],
  gl_PointSize: [1],
  gl_ClipDistance: [3, 'ClipDistance'],
  gl_CullDistance: [4, 'CullDistance'],
  gl_PrimitiveID: [7],
  gl_PrimitiveIDIn: [7],
  gl_InvocationID: [8],
  gl_Layer: [9, 'Geometry'],
  gl_ViewportIndex: [10, 'MultiViewport'],
  gl_TessLevelOuter: [11],
  gl_TessLevelInner: [12],
  gl_TessCoord: [13],
  gl_PatchVerticesIn: [14],
  gl_FragCoord: [15],
  gl_PointCoord: [16],
  gl_FrontFacing: [17],
  gl_SampleID: [18, 'SampleRateShading'],
  gl_SamplePosition: [19, 'SampleRateShading'],
  gl_SampleMask: [20],
  gl_SampleMaskIn: [20],
  gl_FragDepth: [22],
  gl_HelperInvocation: [23],
  gl_NumWorkGroups: [24],
  gl_WorkGroupID: [26],
  gl_LocalInvocationID: [27],
  gl_GlobalInvocationID: [28],
  gl_LocalInvocationIndex: [29],
  gl_VertexID: [42],
  gl_VertexIndex: [42],
  gl_InstanceID: [43],
  gl_InstanceIndex: [43],
  gl_BaseVertex: [4424, 'DrawParameters'],
  gl_BaseInstance: [4425, 'DrawParameters'],
  gl_DrawID: [4426, 'DrawParameters'],
  gl_ViewID: [4440, 'MultiView'],
  gl_ViewIndex: [4440, 'MultiView'],
};

export const WORKGROUP_SIZE = 25;

export function builtinCapability({ name }: NirVariable, stage: Stage): Capability | undefined {
  if (name === 'gl_PrimitiveID' && stage === 'fragment') return 'Geometry';
  if (name === 'gl_PointSize' && stage !== 'vertex')
    return stage === 'geometry' ? 'GeometryPointSize' : 'TessellationPointSize';
  return BUILTINS[name]?.[1];
}

export function decorateBuiltin(m: Module, id: number, { name }: NirVariable): void {
  if (!Object.hasOwn(BUILTINS, name)) throw new Error(`'${name}' was not lowered`);
  m.decorate(id, -1, Decoration.BuiltIn, BUILTINS[name][0]);
  // From SPIR-V 1.6, `demote` changes its value.
  if (name === 'gl_HelperInvocation' && m.settings.version >= '1.6') m.decorate(id, -1, Decoration.Volatile);
}
