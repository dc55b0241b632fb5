/** Which types can be assigned, compared and selected as a whole (GLSL 4.60 section 5.7; ES 1.00 section 5.7). */

import type { ast } from '@tepui/glsl-parser';
import { isHandle } from '../../types/handles';
import { blockOf, holds, holdsArray, isUnsized } from '../../types/queries';
import { isNumeric, type Type, withoutArrays } from '../../types/type';
import { allows, type Context, error, requireFeature } from '../context';
import { ARRAY_VALUES, STRUCT_VALUES_WITH_ARRAYS } from './features';

export function whyNoValue(type: Type): string | undefined {
  const base = withoutArrays(type);
  if (type.kind === 'void') return 'it has no value';
  if (type.hasOpaque) return base.kind === 'struct' ? 'it holds an opaque type' : 'it is an opaque type';
  if (blockOf({ type })) return 'it is a block';
  return isUnsized(type) ? 'it has no size' : undefined;
}

/** `action` is a gerund, such as "comparing". */
export function requireWholeValue(cx: Context, type: Type, action: string, span: ast.Span): boolean {
  if (isNumeric(type)) return true;
  const reason =
    action === 'comparing' && holds(type, isHandle) ? 'samplers and images have no equality' : whyNoValue(type);
  if (reason) {
    error(cx, 'invalid-operand', `${action} '${type.name}' is not allowed: ${reason}`, span);
    return false;
  }
  if (type.kind === 'array') return requireFeature(cx, ARRAY_VALUES, `${action} a whole array`, span);
  if (allows(cx, STRUCT_VALUES_WITH_ARRAYS) || !holdsArray(type)) return true;
  return requireFeature(cx, STRUCT_VALUES_WITH_ARRAYS, `${action} a struct that holds an array`, span);
}
