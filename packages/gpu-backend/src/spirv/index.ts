export { emitSpirv } from './emit-spirv';
export type { SpirvOptions } from './options';
