export { emitGlsl, emitSpirv, emitWgsl } from '@tepui/gpu-backend';
export { link } from '@tepui/linker';
export * from './common';
export { compile, LIBRARY_PRELUDES } from './compile';
