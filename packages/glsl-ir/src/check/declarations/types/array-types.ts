/** GLSL 4.60 section 4.1.9. */

import type { ast } from '@tepui/glsl-parser';
import { ERROR, INT, UINT } from '../../../types/builtin-types';
import { UNSET } from '../../../types/qualifiers';
import { arrayOf, type Type } from '../../../types/type';
import { type Context, error, requireFeature } from '../../context';
import { describeWord } from '../../expressions/conversion';
import { isSpecializationExpression } from '../../expressions/specialization';
import { ARRAYS_OF_ARRAYS } from '../../features';
import { limitType } from './type-summary';

/** `span` stands in for an empty `[]`, which has no node. */
export function applyArraySizes(cx: Context, element: Type, sizes: ast.ArraySizes, span: ast.Span): Type {
  if (sizes.length === 0 || element.kind === 'error') return element;
  if (element.kind === 'void') {
    error(cx, 'invalid-type', "there are no arrays of 'void'", span);
    return ERROR;
  }
  const nested = sizes.length > 1 || element.kind === 'array';
  if (nested && !requireFeature(cx, ARRAYS_OF_ARRAYS, 'an array of arrays', span)) return ERROR;
  let type: Type = element;
  for (let i = sizes.length - 1; i >= 0 && type.kind !== 'error'; i--) {
    const size = sizes[i];
    type = size ? sizedArray(cx, type, size) : arrayOf(type, 0);
    limitType(cx, type, size ?? span);
  }
  return type;
}

function sizedArray(cx: Context, element: Type, node: ast.Expression): Type {
  const size = cx.checkExpression(node);
  if (size.type.kind === 'error') return ERROR;
  if (size.type !== INT && size.type !== UINT) {
    error(
      cx,
      'invalid-array-size',
      `the size of an array must be ${describeWord(size.type)}, not '${size.type.name}'`,
      node,
    );
    return ERROR;
  }
  const values =
    size.kind === 'constant'
      ? size.values
      : isSpecializationExpression(size) && cx.families.specialization?.evaluateWithDefaults(size);
  if (!values) {
    error(cx, 'not-constant', 'the size of an array must be a constant expression', node);
    return ERROR;
  }
  const length = Number(values[0]);
  const constant =
    size.kind === 'constant' ? undefined : cx.families.specialization?.lengthConstantFor(cx, size, node.pos);
  // A size that is worked out from constants is judged when their values are known.
  if (length <= 0 && constant?.qualifiers.constantId !== UNSET) {
    error(cx, 'invalid-array-size', `the size of an array must be greater than zero, but is ${length}`, node);
    return ERROR;
  }
  return arrayOf(element, Math.max(length, 1), constant?.name);
}
