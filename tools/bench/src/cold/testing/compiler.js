export { compile, emitWgsl, link } from '@tepui/compiler/webgl';
