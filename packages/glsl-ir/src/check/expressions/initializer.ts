/** Initializers, and lists of them in braces (GLSL 4.60 section 4.1.11). */

import type { ast } from '@tepui/glsl-parser';
import { NULL_INITIALIZERS } from '@tepui/glsl-parser/conditions';
import type { Expression } from '../../ir/ir';
import { childCount, childType, ERROR } from '../../types/builtin-types';
import { isHandle } from '../../types/handles';
import { isNumeric, type Type } from '../../types/type';
import { type Context, requireFeature } from '../context';
import { countOf, sizedByElements, sizedLike } from './constructor';
import { coerce } from './conversion';
import { INITIALIZER_LISTS } from './features';
import { construct } from './folding';
import { anyInvalid, INVALID, reject } from './invalid';
import { requireWholeValue } from './whole-value';

function checkList(cx: Context, node: ast.InitializerList, type: Type): Expression {
  if (node.items.length === 0) {
    const isAllowed = type !== ERROR && requireFeature(cx, NULL_INITIALIZERS, "an empty initializer, '{}',", node);
    return (isAllowed && cx.families.storage?.checkNullInitializer(cx, type, node)) || INVALID;
  }
  if (type === ERROR || !requireFeature(cx, INITIALIZER_LISTS, 'an initializer list', node)) return INVALID;
  const isComposite = type.kind === 'array' || type.kind === 'struct' || (isNumeric(type) && type.kind !== 'scalar');
  if (!isComposite || type.hasOpaque || isHandle(type))
    return reject(cx, 'invalid-initializer', `a '${type.name}' cannot be initialized with a list`, node);
  const { items } = node;
  const count = childCount(type) || Math.max(items.length, 1);
  if (items.length !== count) {
    const message = `'${type.name}' needs ${countOf(count, 'initializer')}, not ${items.length}`;
    return reject(cx, 'invalid-initializer', message, node);
  }

  // The first element settles the inner sizes of an array, which the others must then have.
  const parts = [checkInitializer(cx, items[0], childType(type, 0))];
  if (parts[0].type === ERROR) return INVALID;
  const sized = type.kind === 'array' ? sizedByElements(type.length ? type : { ...type, length: count }, parts) : type;
  for (let i = 1; i < count; i++) parts.push(checkInitializer(cx, items[i], childType(sized, i)));
  return anyInvalid(parts) ? INVALID : construct(cx, sized, parts, node.pos);
}

/** The value converted to `type`, whose unsized dimensions it fills in. */
export function checkInitializer(cx: Context, node: ast.Initializer, type: Type): Expression {
  if (node.kind === 'initializer-list') return checkList(cx, node, type);
  const value = cx.checkExpression(node);
  const converted = coerce(cx, value, sizedLike(type, value.type), node);
  if (converted.type === ERROR) return INVALID;
  return requireWholeValue(cx, converted.type, 'initializing', node) ? converted : INVALID;
}
