/** Makes nodes, or their values where all operands are constants (GLSL 4.60 section 4.3.3). */

import type { Position } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { evaluateChild, evaluateConstruct } from '../../evaluate/composites';
import { evaluateBinary } from '../../evaluate/operators';
import { createConstant } from '../../ir/create';
import type { Constant, Expression } from '../../ir/ir';
import type { Precision } from '../../types/qualifiers';
import { isNumeric, type Type } from '../../types/type';
import type { Context } from '../context';
import { highestPrecision, precisionFor } from './precision';

export function allConstant(operands: readonly Expression[]): operands is readonly Constant[] {
  return operands.every((operand) => operand.kind === 'constant');
}

/** Arrays and structs of constants can double in size with each line of a shader, so the work on them is bounded. */
export function chargeFor(cx: Context, type: Type, pos: Position): void {
  if (isNumeric(type)) return;
  cx.code.constantSize += type.components;
  if (cx.code.constantSize <= cx.limits.constantSize) return;
  const message = `the constants have more than ${cx.limits.constantSize} components in all`;
  cx.reporter.abandon('limit-constant-size', message, pos);
}

export function construct(cx: Context, type: Type, args: readonly Expression[], pos: Position): Expression {
  const precision = precisionFor(type, highestPrecision(args));
  if (!allConstant(args)) return { kind: 'construct', type, precision, pos, args };
  chargeFor(cx, type, pos);
  return createConstant(type, evaluateConstruct(type, args), precision, pos);
}

export function zeroOf(cx: Context, type: Type, pos: Position): Constant {
  chargeFor(cx, type, pos);
  return createConstant(type, new Array(type.components).fill(0), 'none', pos);
}

export function binary(
  cx: Context,
  operator: Exclude<ast.BinaryOperator, ','>,
  type: Type,
  precision: Precision,
  left: Expression,
  right: Expression,
  pos: Position,
): Expression {
  if (left.kind !== 'constant' || right.kind !== 'constant')
    return { kind: 'binary', type, precision, pos, operator, left, right };
  chargeFor(cx, left.type, pos);
  return createConstant(type, evaluateBinary(operator, type, left, right), precision, pos);
}

export function sequence(left: Expression, right: Expression, pos: Position): Expression {
  return { kind: 'binary', type: right.type, precision: right.precision, pos, operator: ',', left, right };
}

/** A member, an element, a column or a component of a constant. */
export function constantPart(
  cx: Context,
  whole: Constant,
  index: number,
  type: Type,
  precision: Precision,
  pos: Position,
): Constant {
  chargeFor(cx, type, pos);
  return createConstant(type, evaluateChild(whole, index), precision, pos);
}
