import type { Value } from '@tepui/nir';
import type { Writer } from './context';

const COLOR_NAME = /colou?r|albedo|diffuse|tint|rgb/i;

/** NIR does not know which letters the author used, so this guesses as a reader would. */
function isColor(cx: Writer, vector: Value): boolean {
  if (vector.op === 'load' || vector.op === 'element') return isColor(cx, vector.args[0]);
  if (vector.op === 'texture') return vector.data.action === 'sample' || vector.data.action === 'fetch';
  if (vector.op === 'variable')
    return COLOR_NAME.test(vector.data.name) || (vector.data.mode === 'out' && cx.shader.stage === 'fragment');
  if (vector.op !== 'field' && vector.op !== 'extract') return false;
  const { type } = vector.args[0];
  return type.kind === 'struct' && COLOR_NAME.test(type.fields[vector.data].name);
}

/** Minified code has one set of letters, which gzip likes. */
export function swizzleOf(cx: Writer, vector: Value, components: readonly number[]): string {
  const letters = !cx.minify && isColor(cx, vector) ? 'rgba' : 'xyzw';
  let text = '.';
  for (const component of components) text += letters[component];
  return text;
}
