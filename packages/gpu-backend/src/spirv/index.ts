export { emitSpirv, type SpirvOptions } from './emit-spirv';
