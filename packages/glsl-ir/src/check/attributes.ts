/** GL_EXT_control_flow_attributes and the extensions that put attributes on functions. */

import { didYouMean } from '@tepui/base';
import { type ast, withExtension } from '@tepui/glsl-parser';
import {
  CONTROL_HINTS,
  type ControlHint,
  type ControlHints,
  INLINING_ATTRIBUTES,
  isControlHint,
  STAGE_ATTRIBUTES,
  settleHints,
} from '../ir/attributes';
import type { IrFunction } from '../ir/ir';
import { ERROR, INT, UINT } from '../types/builtin-types';
import { type Context, error, requireFeature, warning } from './context';

const SYNONYMS: ReadonlyMap<string, ControlHint> = /* @__PURE__ */ new Map([
  ['loop', 'dont_unroll'],
  ['branch', 'dont_flatten'],
]);

/** The specifications let a compiler pass over what it does not know, so this is no error. */
function ignore(cx: Context, node: ast.Attribute, reason: string, help?: string): void {
  warning(cx, 'ignored-attribute', `'${node.name}' is ignored, since ${reason}`, node, help);
}

function readCount(cx: Context, name: string, node: ast.Expression): number | undefined {
  const value = cx.checkExpression(node);
  if (value.type === ERROR) return undefined;
  if (value.kind === 'constant' && (value.type === INT || value.type === UINT) && value.values[0] > 0)
    return Number(value.values[0]);
  error(cx, 'invalid-attribute', `the value of '${name}' must be a constant integer above 0`, node);
  return undefined;
}

export function readControlHints(
  cx: Context,
  attributes: readonly ast.Attribute[],
  on: 'loop' | 'selection',
): ControlHints {
  const hints: Partial<Record<ControlHint, number>> = {};
  for (const node of attributes) {
    const name = SYNONYMS.get(node.name) ?? node.name;
    if (!isControlHint(name) || CONTROL_HINTS[name].on !== on) {
      const known = Object.entries(CONTROL_HINTS).flatMap(([other, hint]) => (hint.on === on ? other : []));
      const what = on === 'loop' ? 'a loop' : "an 'if' or a 'switch'";
      ignore(cx, node, `it is not an attribute of ${what}`, didYouMean(name, known));
    } else if (CONTROL_HINTS[name].counts !== (node.value !== null)) {
      ignore(cx, node, node.value ? 'it takes no value' : `it needs a value, as in '${name}(4)'`);
    } else {
      const count = node.value ? readCount(cx, name, node.value) : 1;
      if (count) hints[name] = count;
    }
  }
  return settleHints(hints);
}

/** Those of all a function's declarations add up. */
export function applyFunctionAttributes(cx: Context, declared: IrFunction, attributes: readonly ast.Attribute[]): void {
  for (const node of attributes) {
    const { name } = node;
    const ofStage = Object.entries(STAGE_ATTRIBUTES).find(([, attribute]) => attribute.name === name);
    const isInlining = name === 'inline' || name === 'noinline';
    if (!ofStage && !isInlining) {
      ignore(cx, node, 'it is not an attribute of a function');
    } else if (node.value) {
      ignore(cx, node, 'it takes no value');
    } else if (ofStage) {
      const [key, { extension }] = ofStage;
      if (!requireFeature(cx, withExtension(extension), `'${name}'`, node)) continue;
      Object.assign(cx.layout, { [key]: true });
      Object.assign(cx.declarations.layoutPositions, { [key]: node.pos });
    } else if (isInlining && requireFeature(cx, INLINING_ATTRIBUTES, `'${name}'`, node)) {
      if ((declared.inlining ?? name) === name) declared.inlining = name;
      else error(cx, 'invalid-attribute', `'${declared.name}' cannot be both 'inline' and 'noinline'`, node);
    }
  }
}
