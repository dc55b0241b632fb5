export type { Options, ShaderProgram, ShaderSource } from './options';
export { tepui as default } from './plugin';
