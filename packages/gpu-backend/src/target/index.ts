export { planLayout } from '../layout/plan-layout';
export type { Capabilities } from '../legalize/capabilities';
export type { GpuContext } from '../legalize/context';
export { lowerCoordinates } from '../legalize/lower-coordinates';
export { eachShader, emitForGpu, type GpuTarget, type TargetPass } from '../legalize/pipeline';
export { closeInterface, lowerBufferAccesses, lowerResources } from '../legalize/shared-passes';
export { splitPerVertexBlocks } from '../legalize/split-per-vertex-blocks';
