/** What only GL has, and so only GLSL output can keep. */

import type { Position, Reporter } from '@tepui/base';
import { holds, isHandle, type Type } from '@tepui/glsl-ir';
import { forEachInShader, type NirShader } from '@tepui/nir';

export function refuseFetches(shader: NirShader, reporter: Reporter): void {
  const fetched = shader.globals.find(({ qualifiers }) => qualifiers.fetches);
  if (!fetched) return;
  const message = `'${fetched.name}' reads the framebuffer, which only GLSL output can; use blending, or draw to a texture first`;
  reporter.abandon('unsupported-declaration', message, fetched.pos);
}

export function refuseHandles(shader: NirShader, reporter: Reporter): void {
  if (shader.language.api !== 'gl' || !shader.language.extensions.has('GL_ARB_bindless_texture')) return;
  const message =
    'with GL_ARB_bindless_texture, a sampler or an image that is not a loose uniform is a handle, which only GLSL output can keep';
  const check = ({ type }: { type: Type }, pos: Position): void => {
    if (holds(type, isHandle)) reporter.abandon('unsupported-declaration', message, pos);
  };
  for (const variable of shader.globals) check(variable, variable.pos);
  for (const { params, pos } of shader.functions) for (const param of params) check(param, pos);
  forEachInShader(shader, (value) => {
    for (const part of [value, ...value.args]) check(part, value.pos);
  });
}
