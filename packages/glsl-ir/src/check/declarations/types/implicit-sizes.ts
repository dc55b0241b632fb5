/** Arrays declared without a size: GLSL 4.60 section 4.1.9. */

import type { ast } from '@tepui/glsl-parser';
import { NONUNIFORM } from '@tepui/glsl-parser/conditions';
import type { Variable } from '../../../ir/ir';
import { blockOf, isUnsized, withBase, withFields } from '../../../types/queries';
import type { StructType } from '../../../types/type';
import { type ArrayType, arrayOf, type Field, sameType, type Type } from '../../../types/type';
import { allows, type Context, error } from '../../context';
import { RUNTIME_DESCRIPTOR_ARRAYS } from '../../features';
import { limitType } from './type-summary';

/** Remembers a variable that may need a length, for itself or for a member, when the shader ends. */
export function noteUnsized(cx: Context, variable: Variable): void {
  if (variable.type.kind === 'array' || blockOf(variable)) cx.declarations.unsized.push(variable);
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
    error(cx, 'index-out-of-range', message, span, 'it is indexed here', used.pos);
  }
  variable.type = type;
}

/** An array that is never indexed has one element, unless its length decides how buffers are bound or laid out. */
function sizeByUse(cx: Context, array: Variable | Field, mustBeUsed: boolean): Type {
  if (array.type.kind !== 'array') return array.type;
  const used = cx.highestIndex.get(array);
  const type = arrayOf(array.type.element, (used?.index ?? 0) + 1);
  if (used) limitType(cx, type, { pos: used.pos, end: used.pos + 1 });
  else if (mustBeUsed) error(cx, 'unsized-array', `'${array.name}' needs a size, as no index gives it one`, array);
  return type;
}

function sizeMembers(cx: Context, variable: Variable, block: StructType): void {
  const isBuffer = variable.mode === 'buffer';
  const needsSize = (field: Field): boolean => isUnsized(field.type) && !(isBuffer && field === block.fields.at(-1));

  const fields = block.fields.map((field) =>
    needsSize(field) ? { ...field, type: sizeByUse(cx, field, isBuffer), implicitlySized: true } : field,
  );
  variable.type = withBase(variable.type, withFields(block, fields));
}

export function sizeImplicitArrays(cx: Context): void {
  for (const variable of cx.declarations.unsized) {
    const block = blockOf(variable);
    if (block) sizeMembers(cx, variable, block);
    const isDescriptor = variable.mode === 'uniform' || variable.mode === 'buffer';
    if (!isUnsized(variable.type) || (isDescriptor && allows(cx, RUNTIME_DESCRIPTOR_ARRAYS))) continue;
    variable.type = sizeByUse(cx, variable, isDescriptor && block !== undefined && !allows(cx, NONUNIFORM));
    variable.implicitlySized = true;
  }
}
