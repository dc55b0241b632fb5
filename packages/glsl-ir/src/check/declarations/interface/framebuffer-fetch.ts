/** GL_EXT_shader_framebuffer_fetch and its non-coherent form. */

import { withExtension } from '@tepui/glsl-parser';
import { allows, type Context, error } from '../../context';

export function checkFetches(cx: Context): void {
  const canBeCoherent = allows(cx, withExtension('GL_EXT_shader_framebuffer_fetch'));
  for (const variable of cx.globals) {
    const { name, qualifiers } = variable;
    if (qualifiers.noncoherent && !qualifiers.fetches) {
      error(cx, 'misplaced-layout', "'noncoherent' can only be used on an 'inout' output or gl_LastFragData", variable);
    } else if (qualifiers.fetches && !qualifiers.noncoherent && !canBeCoherent) {
      const message = `'${name}' must be declared with 'layout(noncoherent)', or needs GL_EXT_shader_framebuffer_fetch`;
      error(cx, 'missing-layout', message, variable);
    }
  }
}
