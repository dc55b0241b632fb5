/** Initializers (GLSL 4.60 section 4.1.11). */

import type { ast } from '@tepui/glsl-parser';
import { NULL_INITIALIZERS } from '@tepui/glsl-parser/conditions';
import type { Expression } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import type { Type } from '../../types/type';
import { type Context, requireFeature } from '../context';
import { sizedLike } from './constructor';
import { coerce } from './conversion';
import { INITIALIZER_LISTS } from './features';
import { INVALID } from './invalid';
import { requireWholeValue } from './whole-value';

function checkBraces(cx: Context, node: ast.InitializerList, type: Type): Expression {
  if (node.items.length === 0) {
    const isAllowed = type !== ERROR && requireFeature(cx, NULL_INITIALIZERS, "an empty initializer, '{}',", node);
    return (isAllowed && cx.families.storage?.checkNullInitializer(cx, type, node)) || INVALID;
  }
  if (type === ERROR || !requireFeature(cx, INITIALIZER_LISTS, 'an initializer list', node)) return INVALID;
  return cx.families.laterVersions?.checkList(cx, node, type) ?? INVALID;
}

/** The value converted to `type`, whose unsized dimensions it fills in. */
export function checkInitializer(cx: Context, node: ast.Initializer, type: Type): Expression {
  if (node.kind === 'initializer-list') return checkBraces(cx, node, type);
  const value = cx.checkExpression(node);
  const converted = coerce(cx, value, sizedLike(type, value.type), node);
  if (converted.type === ERROR) return INVALID;
  return requireWholeValue(cx, converted.type, 'initializing', node) ? converted : INVALID;
}
