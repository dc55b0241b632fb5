import { CONTROL_HINTS, INLINING_ATTRIBUTES, isControlHint, STAGE_ATTRIBUTES, stageAttributesOf } from '@tepui/glsl-ir';
import { withExtension } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import { mainOf, type NirFunction } from '@tepui/nir';
import type { If, Loop, Switch } from '../../text/statement';
import type { Writer } from './context';

const bracketed = (cx: Writer, names: readonly string[]): string => `[[${names.join(cx.comma)}]]`;

/** Empty, or ready to have the statement after it. A version that lacks hints does without them. */
export function writeHints(cx: Writer, { hints }: If | Loop | Switch): string {
  if (!hints || !cx.target.has(conditions.CONTROL_FLOW_ATTRIBUTES)) return '';
  const names = Object.entries(hints).map(([name, count]) =>
    isControlHint(name) && CONTROL_HINTS[name].counts ? `${name}(${count}${count < 2 ** 31 ? '' : 'u'})` : name,
  );
  return names.length > 0 ? bracketed(cx, names) + cx.space : '';
}

/** What follows a function's parameters. */
export function writeFunctionAttributes(cx: Writer, fn: NirFunction): string {
  const names: string[] = fn.inlining && cx.target.has(INLINING_ATTRIBUTES) ? [fn.inlining] : [];
  for (const key of fn === mainOf(cx.shader) ? stageAttributesOf(cx.shader.layout) : []) {
    const { name, extension } = STAGE_ATTRIBUTES[key];
    cx.target.require(withExtension(extension), `'${name}'`, fn.pos);
    names.push(name);
  }
  return names.length > 0 ? cx.space + bracketed(cx, names) : '';
}
