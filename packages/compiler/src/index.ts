export { emitGlsl, emitSpirv, emitWgsl } from '@tepui/gpu-backend';
export { link } from '@tepui/linker';
export * from './common';
export { compile } from './compile';
