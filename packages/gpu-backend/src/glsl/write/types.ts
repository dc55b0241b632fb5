import type { Position } from '@tepui/base';
import { features, type Precision, type Type, UINT, withoutArrays } from '@tepui/glsl-ir';
import { conditions, keywordAvailability } from '@tepui/glsl-parser';
import type { NirVariable } from '@tepui/nir';
import { expressionOf } from '../../constants/derived-constants';
import { lengthInPlace } from '../passes/lower-specialization';
import type { Writer } from './context';

/** The type under all array dimensions. */
export function baseName(cx: Writer, type: Type, pos: Position): string {
  const base = withoutArrays(type);
  if (base === UINT && !cx.target.has(conditions.SINCE_130) && cx.target.has(conditions.GPU_SHADER_4))
    return 'unsigned int';
  const isNamed = base.kind === 'struct' || base.kind === 'reference';
  if (cx.target.isChecked) {
    const availability = isNamed ? undefined : keywordAvailability(base.name);
    if (availability) cx.target.require(availability, `the type '${base.name}'`, pos);
    if (type.kind === 'array' && type.element.kind === 'array')
      cx.target.require(features.ARRAYS_OF_ARRAYS, 'an array of arrays', pos);
  }
  return isNamed ? cx.names.of(base) : base.name;
}

function writeLength(cx: Writer, constant: NirVariable): string {
  const inPlace = lengthInPlace(constant);
  return inPlace ? cx.expression(expressionOf(inPlace)) : cx.names.of(constant);
}

export function dimensions(cx: Writer, type: Type): string {
  let text = '';
  for (let inner = type; inner.kind === 'array'; inner = inner.element) {
    const { length, lengthConstant } = inner;
    const constant = lengthConstant && cx.shader.globals.find(({ name }) => name === lengthConstant);
    text += `[${constant ? writeLength(cx, constant) : length || ''}]`;
  }
  return text;
}

/** What comes before the name in a declaration. */
export function specifier(cx: Writer, type: Type, precision: Precision, pos: Position): string {
  return cx.precisions.prefix(type, precision) + baseName(cx, type, pos);
}
