/** Implicit conversions (GLSL 4.60 section 4.1.10). */

import type { ast } from '@tepui/glsl-parser';
import { describeVersion } from '@tepui/glsl-parser';
import { EXPLICIT_TYPES } from '@tepui/glsl-parser/conditions';
import type { Expression } from '../../ir/ir';
import { ERROR, numericType } from '../../types/builtin-types';
import { isInteger } from '../../types/queries';
import { arithmeticOf, SCALARS, type ScalarInfo, type ScalarKind, widenedScalar } from '../../types/scalars';
import { isNumeric, isSized, type NumericType, sameType, type Type } from '../../types/type';
import type { InLanguage } from '../context';
import { allows, type Context } from '../context';
import { CONVERSION_TO_FLOAT, CONVERSION_TO_UINT } from './features';
import { construct } from './folding';
import { INVALID, reject } from './invalid';

/** Whether a conversion goes the one way that an implicit one can: to more bits, or else from signed to unsigned to float. */
function widens(from: ScalarInfo, to: ScalarInfo): boolean {
  if (from.kind === 'bool' || to.kind === 'bool' || (from.kind === 'float' && to.kind !== 'float')) return false;
  return to.width > from.width || (to.width === from.width && to.kind !== 'sint' && to.kind !== from.kind);
}

function convertsScalar(cx: InLanguage, from: ScalarKind, to: ScalarKind): boolean {
  const [source, target] = [SCALARS[from], SCALARS[to]];
  if (!widens(source, target)) return false;
  if (allows(cx, EXPLICIT_TYPES)) return true;
  if (target.width === 32 && source.width === 32)
    return allows(cx, to === 'float' ? CONVERSION_TO_FLOAT : CONVERSION_TO_UINT);
  // AMD's and ARB's extensions keep an unsigned integer unsigned, and those for storage convert nothing.
  if (source.kind === 'uint' && target.kind === 'sint') return false;
  return [from, to].every((scalar) => SCALARS[scalar].width >= 32 || allows(cx, arithmeticOf(scalar)));
}

function sameShape(a: NumericType, b: NumericType): boolean {
  return a.rows === b.rows && a.columns === b.columns;
}

export function converts(cx: InLanguage, from: Type, to: Type): boolean {
  if (sameType(from, to)) return true;
  return isNumeric(from) && isNumeric(to) && sameShape(from, to) && convertsScalar(cx, from.scalar, to.scalar);
}

/** The scalar kind that two operands are brought to, if there is one. */
export function commonScalar(cx: Context, a: ScalarKind, b: ScalarKind): ScalarKind | undefined {
  if (a === b || convertsScalar(cx, b, a)) return a;
  return convertsScalar(cx, a, b) ? b : undefined;
}

export function commonType(cx: Context, a: Type, b: Type): Type | undefined {
  if (converts(cx, b, a)) return a;
  return converts(cx, a, b) ? b : undefined;
}

/** For a conversion that is known to be allowed. */
export function convert(cx: Context, value: Expression, type: Type): Expression {
  return value.type === type || !isNumeric(type) ? value : construct(cx, type, [value], value.pos);
}

export function withScalar(type: NumericType, scalar: ScalarKind): NumericType {
  return type.scalar === scalar ? type : numericType(scalar, type.rows, type.columns);
}

/** An index or a selector of 8 or 16 bits as one of 32, if it converts. Anything else stays as it is. */
export function promote(cx: Context, value: Expression): Expression {
  const { type } = value;
  if (type.kind !== 'scalar' || !isInteger(type)) return value;
  const wide = withScalar(type, widenedScalar(type.scalar));
  return converts(cx, type, wide) ? convert(cx, value, wide) : value;
}

/** For a message about a value that must be an `int` or a `uint`, and has this type. */
export function describeWord(type: Type): string {
  return isInteger(type) && isSized(type) ? 'a 32-bit integer' : 'an integer';
}

/** What to write instead, where only the scalar kind is wrong. */
export function conversionHelp(cx: Context, value: Expression, to: Type): string | undefined {
  const from = value.type;
  if (!isNumeric(from) || !isNumeric(to) || !sameShape(from, to) || from === to) return undefined;
  const isWholeNumber = value.kind === 'constant' && value.name === '' && from.name === 'int';
  const suffix = to.scalar === 'float' ? '.0' : to.scalar === 'uint' ? 'u' : '';
  const cure = isWholeNumber && suffix ? `write '${value.values[0]}${suffix}'` : `convert it with '${to.name}(...)'`;
  return allows(cx, CONVERSION_TO_FLOAT)
    ? cure
    : `${describeVersion(cx.language)} has no implicit conversions: ${cure}`;
}

export function rejectMismatch(cx: Context, value: Expression, type: Type, span: ast.Span): Expression {
  const message = `cannot convert '${value.type.name}' to '${type.name}'`;
  const namesakes = value.type.name === type.name ? 'these are two types that have the same name' : undefined;
  return reject(cx, 'type-mismatch', message, span, namesakes ?? conversionHelp(cx, value, type));
}

/** Converts a value to the type that its place demands, or reports that it cannot be. */
export function coerce(cx: Context, value: Expression, type: Type, span: ast.Span): Expression {
  if (value.type === type) return value;
  if (value.type === ERROR || type === ERROR) return INVALID;
  return converts(cx, value.type, type) ? convert(cx, value, type) : rejectMismatch(cx, value, type, span);
}
