export type { Options, ShaderProgram } from './options';
export { tepui as default } from './plugin';
