declare module 'glsl-transpiler' {
  export default function createTranspiler(): (source: string) => string;
}
