export type { Options, ShaderLibrary, ShaderProgram, ShaderSource } from './options';
export { tepui as default } from './plugin';
