import type { Position } from '@tepui/base';
import {
  type CooperativeMatrixType,
  features,
  isHandle,
  isNumeric,
  type NumericType,
  type Precision,
  SCALARS,
  type Type,
  UINT,
  withoutArrays,
} from '@tepui/glsl-ir';
import { keywordAvailability } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { NirVariable } from '@tepui/nir';
import { expressionOf } from '../../constants/derived-constants';
import { lengthInPlace } from '../passes/lower-specialization';
import type { Writer } from './context';

/** GL_EXT_shader_explicit_arithmetic_types gives doubles to versions that lack their usual names. */
function doubleName({ target }: Writer, { kind, name }: NumericType): string {
  if (target.has(conditions.DOUBLE_TYPES) || !target.has(conditions.explicitTypes('float64'))) return name;
  return kind === 'scalar' ? 'float64_t' : `f64${name.slice(SCALARS.double.prefix.length)}`;
}

/** To glslang, two such types are the same only if they name the same constants, so none is written in place. */
function cooperativeName(cx: Writer, { component, parameters }: CooperativeMatrixType, pos: Position): string {
  cx.target.require(conditions.COOPERATIVE_MATRICES, 'a cooperative matrix', pos);
  const values = parameters.map((parameter) => {
    const constant = cx.shader.globals.find(({ name }) => name === parameter);
    return constant ? cx.names.of(constant) : parameter;
  });
  return `coopmat<${[baseName(cx, component, pos), ...values].join(cx.comma)}>`;
}

/** The type under all array dimensions. */
export function baseName(cx: Writer, type: Type, pos: Position): string {
  const base = withoutArrays(type);
  if (base === UINT && !cx.target.has(conditions.SINCE_130) && cx.target.has(conditions.GPU_SHADER_4))
    return 'unsigned int';
  if (isHandle(base)) {
    cx.target.require(conditions.BINDLESS, `a '${base.name}' that is not a uniform`, pos);
    return base.name;
  }
  if (base.kind === 'cooperative-matrix') return cooperativeName(cx, base, pos);
  const isNamed = base.kind === 'struct' || base.kind === 'reference';
  const name = isNumeric(base) && base.scalar === 'double' ? doubleName(cx, base) : base.name;
  if (cx.target.isChecked) {
    const availability = isNamed ? undefined : keywordAvailability(name);
    if (availability) cx.target.require(availability, `the type '${name}'`, pos);
    if (type.kind === 'array' && type.element.kind === 'array')
      cx.target.require(features.ARRAYS_OF_ARRAYS, 'an array of arrays', pos);
  }
  return isNamed ? cx.names.of(base) : name;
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
