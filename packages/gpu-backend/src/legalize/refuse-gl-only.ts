/** What only GL has, and so only GLSL output can keep. */

import type { Reporter } from '@tepui/base';
import type { NirShader } from '@tepui/nir';

export function refuseGlOnly(shader: NirShader, reporter: Reporter): void {
  const fetched = shader.globals.find(({ qualifiers }) => qualifiers.fetches);
  if (!fetched) return;
  const message = `'${fetched.name}' reads the framebuffer, which only GLSL output can; use blending, or draw to a texture first`;
  reporter.abandon('unsupported-declaration', message, fetched.pos);
}
