import type { RunningStage } from './machine';

/** What each built-in input that can run holds, with the names that it goes by. */
export const BUILTIN_INPUTS = {
  vertex: ['gl_VertexID', 'gl_VertexIndex'],
  instance: ['gl_InstanceID', 'gl_InstanceIndex', 'gl_InstanceIDARB', 'gl_InstanceIDEXT'],
  fragCoord: ['gl_FragCoord'],
  frontFacing: ['gl_FrontFacing'],
  primitive: ['gl_PrimitiveID'],
  isHelper: ['gl_HelperInvocation'],
  groupCount: ['gl_NumWorkGroups'],
  group: ['gl_WorkGroupID'],
  local: ['gl_LocalInvocationID'],
  global: ['gl_GlobalInvocationID'],
  localIndex: ['gl_LocalInvocationIndex'],
  varying: ['gl_ClipDistance', 'gl_CullDistance', 'gl_Color', 'gl_SecondaryColor', 'gl_TexCoord', 'gl_FogFragCoord'],
  /** One draw call of triangles, with one view, one layer and one sample. */
  zero: [
    'gl_DrawID',
    'gl_DrawIDARB',
    'gl_BaseVertex',
    'gl_BaseVertexARB',
    'gl_BaseInstance',
    'gl_BaseInstanceARB',
    'gl_ViewIndex',
    'gl_ViewID_OVR',
    'gl_SampleID',
    'gl_PointCoord',
    'gl_Layer',
    'gl_ViewportIndex',
  ],
};

/** The addresses at which a stage wants this value. */
export function addressesOf({ plan }: RunningStage, meaning: keyof typeof BUILTIN_INPUTS): number[] {
  return plan.inputs.filter(({ name }) => BUILTIN_INPUTS[meaning].includes(name)).map(({ address }) => address);
}
