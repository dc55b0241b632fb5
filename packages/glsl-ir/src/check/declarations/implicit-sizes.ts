/** Arrays declared without a size: GLSL 4.60 section 4.1.9. */
import type { ast } from '@tepui/glsl-parser';
import type { Variable } from '../../ir/ir';
import { type ArrayType, arrayOf, type Field, sameType, structOf, type Type, withoutArrays } from '../../types/type';
import { allows, type Context, error, noteAt } from '../context';
import { RUNTIME_DESCRIPTOR_ARRAYS } from '../features';
import { isUnsized, limitType } from './type-summary';

function hasUnsizedMember(type: Type): boolean {
  const base = withoutArrays(type);
  return base.kind === 'struct' && base.isBlock && base.fields.some((field) => isUnsized(field.type));
}

/** Remembers a variable that will need a length, for itself or for a member, when the shader ends. */
export function noteUnsized(cx: Context, variable: Variable): void {
  if (isUnsized(variable.type) || hasUnsizedMember(variable.type)) cx.declarations.unsized.push(variable);
}

/** Whether a second declaration of `variable` with this type does no more than give it a size. */
export function givesSize(variable: Variable, type: Type): type is ArrayType {
  const earlier = variable.type;
  return (
    earlier.kind === 'array' && earlier.length === 0 && type.kind === 'array' && sameType(earlier.element, type.element)
  );
}

export function giveSize(cx: Context, variable: Variable, type: ArrayType, span: ast.Span): void {
  const used = cx.highestIndex.get(variable);
  if (used && type.length > 0 && used.index >= type.length) {
    const message = `'${variable.name}' is given ${type.length} elements, but has been indexed with ${used.index}`;
    noteAt(cx, error(cx, 'index-out-of-range', message, span), 'it is indexed here', used.pos);
  }
  variable.type = type;
}

/** An array that is never indexed has one element, unless its length decides how buffers are bound or laid out. */
function sizeByUse(cx: Context, array: Variable | Field, mustBeUsed: boolean): Type {
  if (array.type.kind !== 'array') return array.type;
  const used = cx.highestIndex.get(array);
  const type = arrayOf(array.type.element, (used?.index ?? 0) + 1);
  if (used) limitType(cx, type, { pos: used.pos, end: used.pos + 1 });
  else if (mustBeUsed)
    cx.reporter.error('unsized-array', `'${array.name}' needs a size, as no index gives it one`, array.pos);
  return type;
}

function sizeMembers(cx: Context, type: Type, isBuffer: boolean): Type {
  if (type.kind === 'array') return arrayOf(sizeMembers(cx, type.element, isBuffer), type.length, type.lengthConstant);
  if (type.kind !== 'struct') return type;
  const runtimeSized = isBuffer ? type.fields.at(-1) : undefined;
  const needsSize = (field: Field): boolean => isUnsized(field.type) && field !== runtimeSized;
  if (!type.fields.some(needsSize)) return type;
  const fields = type.fields.map((field) =>
    needsSize(field) ? { ...field, type: sizeByUse(cx, field, isBuffer), implicitlySized: true } : field,
  );
  return structOf(type.name, fields, type.pos, true);
}

export function sizeImplicitArrays(cx: Context): void {
  for (const variable of cx.declarations.unsized) {
    const { mode } = variable;
    if (hasUnsizedMember(variable.type)) variable.type = sizeMembers(cx, variable.type, mode === 'buffer');
    const isDescriptor = mode === 'uniform' || mode === 'buffer';
    if (!isUnsized(variable.type) || (isDescriptor && allows(cx, RUNTIME_DESCRIPTOR_ARRAYS))) continue;
    const base = withoutArrays(variable.type);
    variable.type = sizeByUse(cx, variable, isDescriptor && base.kind === 'struct' && base.isBlock);
    variable.implicitlySized = true;
  }
}
