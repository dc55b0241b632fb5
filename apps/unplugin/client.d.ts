// Types for any shader import. The `types` option and `tepui types` write exact ones, with the uniforms.
declare module '*.glsl' {
  const source: string;
  export default source;
}
declare module '*.vert' {
  const source: string;
  export default source;
}
declare module '*.frag' {
  const source: string;
  export default source;
}
declare module '*.comp' {
  const source: string;
  export default source;
}
declare module '*.geom' {
  const source: string;
  export default source;
}
declare module '*.tesc' {
  const source: string;
  export default source;
}
declare module '*.tese' {
  const source: string;
  export default source;
}
declare module '*.rgen' {
  const source: string;
  export default source;
}
declare module '*.rint' {
  const source: string;
  export default source;
}
declare module '*.rahit' {
  const source: string;
  export default source;
}
declare module '*.rchit' {
  const source: string;
  export default source;
}
declare module '*.rmiss' {
  const source: string;
  export default source;
}
declare module '*.rcall' {
  const source: string;
  export default source;
}
declare module '*.vs' {
  const source: string;
  export default source;
}
declare module '*.fs' {
  const source: string;
  export default source;
}
declare module '*.vsh' {
  const source: string;
  export default source;
}
declare module '*.fsh' {
  const source: string;
  export default source;
}
declare module '*.wgsl' {
  const source: string;
  export default source;
}
declare module '*?unchecked' {
  const source: string;
  export default source;
}
declare module '*?minify' {
  const source: string;
  export default source;
}
declare module '*target=wgsl' {
  const program: import('@tepui/unplugin').ShaderProgram<'wgsl'>;
  export default program;
}
declare module '*target=spirv' {
  const program: import('@tepui/unplugin').ShaderProgram<'spirv'>;
  export default program;
}
declare module '*target=glsl' {
  const program: import('@tepui/unplugin').ShaderProgram<'glsl'>;
  export default program;
}
// Its exports are the shader's own functions, so only generated declarations can name them.
declare module '*target=js';
declare module '*library=wgsl' {
  const library: import('@tepui/unplugin').ShaderLibrary<'wgsl'>;
  export default library;
}
declare module '*library=glsl' {
  const library: import('@tepui/unplugin').ShaderLibrary<'glsl'>;
  export default library;
}
