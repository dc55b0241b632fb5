export type { GpuFamilies } from '../legalize/families';
export { disassembleSpirv } from './assembly/disassemble';
export { emitSpirv, emitSpirvWith } from './emit-spirv';
export type { SpirvFamilies } from './module';
export type { SpirvOptions, SpirvVersion, TargetEnv } from './options';
