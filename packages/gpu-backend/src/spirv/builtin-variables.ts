import { builtinFacts } from '@tepui/glsl-ir';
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
  gl_SubgroupSize: [36, 'GroupNonUniform'],
  gl_NumSubgroups: [38, 'GroupNonUniform'],
  gl_SubgroupID: [40, 'GroupNonUniform'],
  gl_SubgroupInvocationID: [41, 'GroupNonUniform'],
  gl_SubgroupEqMask: [4416, 'GroupNonUniformBallot'],
  gl_SubgroupGeMask: [4417, 'GroupNonUniformBallot'],
  gl_SubgroupGtMask: [4418, 'GroupNonUniformBallot'],
  gl_SubgroupLeMask: [4419, 'GroupNonUniformBallot'],
  gl_SubgroupLtMask: [4420, 'GroupNonUniformBallot'],
  gl_VertexID: [42],
  gl_VertexIndex: [42],
  gl_InstanceID: [43],
  gl_InstanceIndex: [43],
  gl_PrimitivePointIndicesEXT: [5294],
  gl_PrimitiveLineIndicesEXT: [5295],
  gl_PrimitiveTriangleIndicesEXT: [5296],
  gl_CullPrimitiveEXT: [5299],
  gl_LaunchIDEXT: [5319],
  gl_LaunchSizeEXT: [5320],
  gl_WorldRayOriginEXT: [5321],
  gl_WorldRayDirectionEXT: [5322],
  gl_ObjectRayOriginEXT: [5323],
  gl_ObjectRayDirectionEXT: [5324],
  gl_RayTminEXT: [5325],
  gl_RayTmaxEXT: [5326],
  gl_InstanceCustomIndexEXT: [5327],
  gl_ObjectToWorldEXT: [5330],
  gl_WorldToObjectEXT: [5331],
  gl_HitKindEXT: [5333],
  gl_HitTriangleVertexPositionsEXT: [5335, 'RayTracingPositionFetchKHR'],
  gl_IncomingRayFlagsEXT: [5351],
  gl_GeometryIndexEXT: [5352],
  gl_CullMaskEXT: [6021, 'RayCullMaskKHR'],
  gl_BaseVertex: [4424, 'DrawParameters'],
  gl_BaseInstance: [4425, 'DrawParameters'],
  gl_DrawID: [4426, 'DrawParameters'],
  gl_PrimitiveShadingRateEXT: [4432, 'FragmentShadingRateKHR'],
  gl_ShadingRateEXT: [4444, 'FragmentShadingRateKHR'],
  gl_FragStencilRefARB: [5014, 'StencilExportEXT'],
  gl_FragStencilRefAMD: [5014, 'StencilExportEXT'],
  gl_BaryCoordEXT: [5286, 'FragmentBarycentricKHR'],
  gl_BaryCoordNV: [5286, 'FragmentBarycentricKHR'],
  gl_BaryCoordNoPerspEXT: [5287, 'FragmentBarycentricKHR'],
  gl_BaryCoordNoPerspNV: [5287, 'FragmentBarycentricKHR'],
  gl_FragSizeEXT: [5292, 'FragmentDensityEXT'],
  gl_FragInvocationCountEXT: [5293, 'FragmentDensityEXT'],
  gl_ViewID: [4440, 'MultiView'],
  gl_DeviceIndex: [4438, 'DeviceGroup'],
  gl_ViewIndex: [4440, 'MultiView'],
};

export const WORKGROUP_SIZE = 25;
/** What `gl_InstanceID` is in ray tracing. */
const INSTANCE_ID = 6;

/** They have an element for each primitive, but feed no input. */
export function isPrimitiveIndices({ name, builtin }: NirVariable): boolean {
  const number = builtin ? BUILTINS[name]?.[0] : 0;
  return number >= BUILTINS.gl_PrimitivePointIndicesEXT[0] && number <= BUILTINS.gl_PrimitiveTriangleIndicesEXT[0];
}

export function builtinCapability({ name }: NirVariable, stage: Stage): Capability | undefined {
  // The stage's own capability allows these.
  if (stage === 'mesh' && (name === 'gl_PointSize' || name === 'gl_Layer' || name === 'gl_ViewportIndex'))
    return undefined;
  if (name === 'gl_PrimitiveID' && stage === 'fragment') return 'Geometry';
  if (builtinFacts(name).choosesTarget && (stage === 'vertex' || stage === 'tess-evaluation'))
    return 'ShaderViewportIndexLayerEXT';
  if (name === 'gl_PointSize' && stage !== 'vertex')
    return stage === 'geometry' ? 'GeometryPointSize' : 'TessellationPointSize';
  return BUILTINS[name]?.[1];
}

export function isVolatileInput(m: Module, { name, qualifiers }: NirVariable): boolean {
  // A reported hit shortens the ray.
  if (name === 'gl_RayTmaxEXT') return m.shader.stage === 'intersection';
  // From SPIR-V 1.6, `demote` changes its value.
  return name === 'gl_HelperInvocation' ? m.settings.version >= '1.6' : qualifiers.volatile;
}

export function decorateBuiltin(m: Module, id: number, name: string, member = -1): void {
  if (!Object.hasOwn(BUILTINS, name)) throw new Error(`'${name}' was not lowered`);
  const { stage } = m.shader;
  const isOfHit = name === 'gl_InstanceID' && stage !== 'vertex';
  m.decorate(id, member, Decoration.BuiltIn, isOfHit ? INSTANCE_ID : BUILTINS[name][0]);
}
