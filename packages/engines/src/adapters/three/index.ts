export { enableGlsl, type GlslOptions, type MaterialError } from './enable-glsl';
