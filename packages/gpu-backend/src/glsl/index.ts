export { emitGlsl } from './emit';
export type { GlslLayout, GlslNames, GlslOptions, GlslVersion } from './options';
