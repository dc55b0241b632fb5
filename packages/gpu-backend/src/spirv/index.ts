export type { GpuFamilies } from '../legalize/families';
export { emitSpirv, emitSpirvWith } from './emit-spirv';
export type { SpirvOptions } from './options';
