/** The types that inputs and outputs can have: GLSL 4.60 and ES 3.20, sections 4.3.4 and 4.3.6. */

import type { ast } from '@tepui/glsl-parser';
import { isHandle } from '../../../types/handles';
import { isPerVertexKeyword, type Qualifiers } from '../../../types/qualifiers';
import { holds, isAggregate, isInteger } from '../../../types/queries';
import { is64Bit, isNumeric, isReference, type Type, withoutArrays } from '../../../types/type';
import { allows, type Context, error, requireFeature } from '../../context';
import * as feature from '../../features';

function refuse(cx: Context, what: string, cannotBe: string, span: ast.Span): void {
  error(cx, 'invalid-interface-type', `${what} cannot be ${cannotBe}`, span);
}

/** For a variable or a block member. `type` is without its per-vertex dimension. */
export function checkInterfaceType(
  cx: Context,
  mode: 'in' | 'out',
  type: Type,
  isMember: boolean,
  span: ast.Span,
): void {
  const { stage } = cx.language;
  const what = `a ${stage} shader ${mode}put`;
  if (holds(type, (part) => isNumeric(part) && part.scalar === 'bool'))
    refuse(cx, what, 'a boolean, or hold one', span);
  else if (holds(type, isInteger) && !requireFeature(cx, feature.INTEGER_INTERFACES, `an integer as ${what}`, span))
    return;
  else if (stage === 'vertex' && mode === 'in') checkVertexInput(cx, what, type, span);
  else if (stage === 'fragment' && mode === 'out') checkFragmentOutput(cx, what, type, span);
  else if (!isMember) checkVarying(cx, what, type, span);
}

const describe64Bit = (type: Type): string => (holds(type, isInteger) ? 'a 64-bit integer' : 'a double');

function checkVertexInput(cx: Context, what: string, type: Type, span: ast.Span): void {
  const base = withoutArrays(type);
  if (base.kind === 'struct' && !isHandle(base)) refuse(cx, what, 'a struct', span);
  else if (holds(type, is64Bit))
    requireFeature(cx, feature.DOUBLE_VERTEX_INPUTS, `${describe64Bit(type)} as ${what}`, span);
  if (type.kind === 'array') requireFeature(cx, feature.VERTEX_INPUT_ARRAYS, `an array as ${what}`, span);
}

function checkFragmentOutput(cx: Context, what: string, type: Type, span: ast.Span): void {
  const { kind } = withoutArrays(type);
  if (isHandle(withoutArrays(type))) refuse(cx, what, 'a sampler or an image', span);
  else if (kind === 'struct' || kind === 'matrix') refuse(cx, what, `a ${kind}`, span);
  else if (holds(type, is64Bit)) refuse(cx, what, describe64Bit(type), span);
  else if (kind === 'reference') refuse(cx, what, 'a reference', span);
  else if (allows(cx, feature.ES) && type.kind === 'array' && type.element.kind === 'array')
    refuse(cx, what, 'an array of arrays', span);
}

function checkVarying(cx: Context, what: string, type: Type, span: ast.Span): void {
  const base = withoutArrays(type);
  if (
    base.kind === 'struct' &&
    !isHandle(base) &&
    !requireFeature(cx, feature.STRUCT_VARYINGS, `a struct as ${what}`, span)
  )
    return;
  const nesting = allows(cx, feature.ES) && describeNesting(type);
  if (nesting) refuse(cx, what, nesting, span);
}

/** How a type nests aggregates, if it does, which no input or output may in ES. */
export function describeNesting(type: Type): string | undefined {
  if (type.kind === 'array' && isAggregate(type.element))
    return `an array of ${type.element.kind === 'array' ? 'arrays' : 'structs'}`;
  const isNested = type.kind === 'struct' && type.fields.some((field) => isAggregate(field.type));
  return isNested ? 'a struct that holds an array or another struct' : undefined;
}

/** Integers and doubles cannot be interpolated. */
export function checkFlat(
  cx: Context,
  mode: 'in' | 'out',
  name: string,
  type: Type,
  qualifiers: Qualifiers,
  span: ast.Span,
): void {
  const { stage } = cx.language;
  const applies =
    mode === 'in' ? stage === 'fragment' : stage === 'vertex' && allows(cx, feature.FLAT_INTEGER_VERTEX_OUTPUTS);
  const isInterpolated = qualifiers.interpolation !== 'flat' && !isPerVertexKeyword(qualifiers.interpolation);
  if (!applies || qualifiers.perPrimitive || !isInterpolated || !allows(cx, feature.INTEGER_INTERFACES)) return;
  if (holds(type, isInteger) || holds(type, is64Bit) || holds(type, isReference))
    error(cx, 'missing-flat', `'${name}' must be 'flat', as '${type.name}' cannot be interpolated`, span);
}
