/** GLSL ES 3.20 section 4.7. Desktop GLSL accepts the same syntax and gives it no meaning. */

import { mapOperands, NO_POSITION, type Position } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { PRECISION_QUALIFIERS } from '@tepui/glsl-parser/conditions';
import type { Expression } from '../../../ir/ir';
import { builtinType } from '../../../types/builtin-types';
import { isHandle } from '../../../types/handles';
import type { Precision } from '../../../types/qualifiers';
import { SCALARS } from '../../../types/scalars';
import { isNumeric, type Type, withoutArrays } from '../../../types/type';
import { type Context, error, requireFeature } from '../../context';

/** The type whose default precision this one follows, or empty if it has no precision. */
function precisionKey(type: Type): string {
  const base = withoutArrays(type);
  if (isNumeric(base)) return SCALARS[base.scalar].precision;
  return base.hasOpaque && base.kind !== 'struct' && base.kind !== 'subroutine' ? base.name : '';
}

export function setInitialPrecisions({ language, scope, isLibrary }: Context): void {
  if (!language.es || isLibrary) return;
  const set = (name: string, precision: Precision): void =>
    scope.setDefaultPrecision(name, { precision, pos: NO_POSITION });
  const isFragment = language.stage === 'fragment';
  if (!isFragment) set('float', 'highp');
  set('int', isFragment ? 'mediump' : 'highp');
  set('atomic_uint', 'highp');
  for (const name of ['sampler2D', 'samplerCube', 'samplerExternalOES', 'texture2D', 'textureCube']) set(name, 'lowp');
}

function checkCounterPrecision(cx: Context, key: string, precision: Precision, span: ast.Span): void {
  if (key === 'atomic_uint' && precision !== 'highp')
    error(cx, 'invalid-precision', "an atomic counter can only be 'highp'", span);
}

/** The precision of a declaration: the one written, or else the default in force. */
export function resolvePrecision(cx: Context, type: Type, written: Precision, span: ast.Span): Precision {
  if (written === 'none' && !cx.language.es) return 'none';
  const key = precisionKey(type);
  if (key === '') {
    if (written !== 'none' && type.kind !== 'error' && !isHandle(withoutArrays(type)))
      error(cx, 'invalid-precision', `'${written}' cannot be used on '${type.name}', which has no precision`, span);
    return 'none';
  }
  if (!cx.language.es) return 'none';
  if (written !== 'none') {
    checkCounterPrecision(cx, key, written, span);
    return written;
  }
  const byDefault = cx.scope.defaultPrecision(key);
  if (byDefault) return byDefault.precision;
  if (!cx.isLibrary && !cx.declarations.lackPrecision.has(key)) {
    cx.declarations.lackPrecision.add(key);
    const message = `'${key}' has no default precision in a ${cx.language.stage} shader`;
    const help = `write 'precision highp ${key};' before this, or give the declaration a precision of its own`;
    error(cx, 'missing-precision', message, span, help);
  }
  return 'highp';
}

/** See `Variable.precisionPos`. */
export function precisionOrigin(cx: Context, type: Type, written: Precision, pos: Position): Position {
  if (!cx.language.es) return NO_POSITION;
  return written === 'none' ? (cx.scope.defaultPrecision(precisionKey(type))?.pos ?? NO_POSITION) : pos;
}

export function checkPrecisionDeclaration(cx: Context, node: ast.PrecisionDeclaration): void {
  if (!requireFeature(cx, PRECISION_QUALIFIERS, "a 'precision' statement", node)) return;
  const { name, builtin, arraySizes } = node.type;
  const type = builtin && arraySizes.length === 0 ? builtinType(name) : undefined;
  if (!type || precisionKey(type) !== name) {
    const message = "a default precision needs 'float', 'int' or an opaque type such as 'sampler2D'";
    error(cx, 'invalid-precision', message, node.type);
  } else if (cx.language.es) {
    checkCounterPrecision(cx, name, node.precision, node);
    cx.scope.setDefaultPrecision(name, { precision: node.precision, pos: node.pos });
  }
}

/** With no precision in its operands, and none from a consumer, a test is made at the default one (section 4.7.3). */
export function withTestPrecision(cx: Context, operands: readonly Expression[]): readonly Expression[] {
  if (!cx.language.es || operands.some(({ precision }) => precision !== 'none')) return operands;
  return mapOperands(operands, (operand) => {
    const byDefault = operand.kind !== 'constant' && cx.scope.defaultPrecision(precisionKey(operand.type));
    return byDefault ? { ...operand, precision: byDefault.precision } : operand;
  });
}
