/** A file of functions leaves its directives to the shader that includes it. These are the usual ones. */
export const LIBRARY_PRELUDES: readonly string[] = [
  '#version 300 es',
  '#extension GL_OES_standard_derivatives : enable',
];
