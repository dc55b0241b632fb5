import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import { holds } from '../../types/queries';
import type { Type } from '../../types/type';
import type { Context } from '../context';
import { zeroOf } from './folding';
import { reject } from './invalid';

/** `{}`, of GL_EXT_null_initializer. */
export function checkNullInitializer(cx: Context, type: Type, span: ast.Span): Expression {
  if (holds(type, (part) => part.components === 0 || part.hasOpaque || part.kind === 'reference'))
    return reject(cx, 'invalid-initializer', `a '${type.name}' cannot be initialized with '{}'`, span);
  return zeroOf(cx, type, span.pos);
}
