import { expect, test } from 'vitest';
import { codesOf, glslOf, kernel } from './testing/kernel';

test.each([false, true])('GLSL output has no name of a macro that the source undefined (minified: %s)', (minify) => {
  const source = kernel(
    '',
    `#undef GL_EXT_debug_printf
     #undef GL_core_profile
     layout(binding = 0) buffer GL_EXT_debug_printf { int n; };
     shared int GL_core_profile;
     void main() { n = GL_core_profile; }`,
  );
  expect(codesOf(glslOf(source, minify))).toEqual([]);
});
