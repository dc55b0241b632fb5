/** Which types can be assigned, compared and selected as a whole (GLSL 4.60 section 5.7; ES 1.00 section 5.7). */
import type { ast } from '@tepui/glsl-parser';
import { isNumeric, type StructType, type Type, withoutArrays } from '../../types/type';
import { allows, type Context, error, requireFeature } from '../context';
import { ARRAY_VALUES, STRUCT_VALUES_WITH_ARRAYS } from './features';

export function containsArray(type: Type): boolean {
  if (type.kind !== 'struct') return type.kind === 'array';
  // A set, since a struct can hold another many times over.
  const structs = new Set<StructType>([type]);
  for (const { fields } of structs) {
    for (const field of fields) {
      if (field.type.kind === 'array') return true;
      if (field.type.kind === 'struct') structs.add(field.type);
    }
  }
  return false;
}

export function whyNoValue(type: Type): string | undefined {
  const base = withoutArrays(type);
  if (type.kind === 'void') return 'it has no value';
  if (type.hasOpaque) return base.kind === 'struct' ? 'it holds an opaque type' : 'it is an opaque type';
  if (base.kind === 'struct' && base.isBlock) return 'it is a block';
  return type.kind === 'array' && type.length === 0 ? 'it has no size' : undefined;
}

/** `action` is a gerund, such as "comparing". */
export function requireWholeValue(cx: Context, type: Type, action: string, span: ast.Span): boolean {
  if (isNumeric(type)) return true;
  const reason = whyNoValue(type);
  if (reason) {
    error(cx, 'invalid-operand', `${action} '${type.name}' is not allowed: ${reason}`, span);
    return false;
  }
  if (type.kind === 'array') return requireFeature(cx, ARRAY_VALUES, `${action} a whole array`, span);
  if (allows(cx, STRUCT_VALUES_WITH_ARRAYS) || !containsArray(type)) return true;
  return requireFeature(cx, STRUCT_VALUES_WITH_ARRAYS, `${action} a struct that holds an array`, span);
}
