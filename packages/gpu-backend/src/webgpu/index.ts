/** What a host needs at run time to feed emitted WGSL. It imports none of the compiler. */
export type * from '../layout/layout';
export {
  type BindGroupLayoutEntry,
  type BindGroupLayoutOptions,
  type BindGroupResources,
  bindGroupEntries,
  bindGroupLayoutDescriptors,
  type TextureSource,
} from './bind-groups';
export { applyDrawState, type DrawState } from './draw-state';
export { type ConstantValues, pipelineConstants, workgroupSize } from './pipeline-constants';
export type * from './program/call';
export { createProgram } from './program/create-program';
export { checkSeparable } from './separable';
export { UniformWriter } from './uniform-writer';
export { type AttributeSource, type VertexBufferLayout, vertexBufferLayout } from './vertex-buffers';
