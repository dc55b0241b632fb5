/** Initializers in braces (GLSL 4.60 section 4.1.11). */

import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import { childCount, childType, ERROR } from '../../types/builtin-types';
import { isHandle } from '../../types/handles';
import { isNumeric, type Type } from '../../types/type';
import type { Context } from '../context';
import { countOf, sizedByElements } from './constructor';
import { construct } from './folding';
import { anyInvalid, INVALID, reject } from './invalid';

export function checkList(cx: Context, node: ast.InitializerList, type: Type): Expression {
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
  const parts = [cx.checkInitializer(items[0], childType(type, 0))];
  if (parts[0].type === ERROR) return INVALID;
  const sized = type.kind === 'array' ? sizedByElements(type.length ? type : { ...type, length: count }, parts) : type;
  for (let i = 1; i < count; i++) parts.push(cx.checkInitializer(items[i], childType(sized, i)));
  return anyInvalid(parts) ? INVALID : construct(cx, sized, parts, node.pos);
}
