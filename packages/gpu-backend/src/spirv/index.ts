export type { GpuFamilies } from '../legalize/families';
export { emitSpirv, emitSpirvWith } from './emit-spirv';
export type { SpirvOptions, SpirvVersion, TargetEnv } from './options';
