/** What can be done with a buffer reference: GL_EXT_buffer_reference, and its two companions. */

import { highestOf } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { REFERENCE_ARITHMETIC, REFERENCES_AS_UVEC2 } from '@tepui/glsl-parser/conditions';
import { chainStart } from '../../ir/access-chain';
import { createConstant } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { numericType } from '../../types/builtin-types';
import { blockLayout, roundUp } from '../../types/memory-layout';
import { holdsAddress, isInteger, isUnsized } from '../../types/queries';
import { isReference, type ReferenceType, type Referent, type Type } from '../../types/type';
import { type Context, error, requireFeature, warning } from '../context';
import { hasMemoryQualifier } from './access-chain';
import { rejectOperands } from './arithmetic';
import { binary, construct } from './folding';
import { INVALID, reject } from './invalid';
import { markRead } from './static-use';

const isCount = ({ type }: Expression): boolean => type.kind === 'scalar' && isInteger(type);

function requireReferent(cx: Context, type: ReferenceType, span: ast.Span): Referent | null {
  if (!type.referent)
    error(cx, 'invalid-operand', `'${type.name}' is not defined yet`, span, 'it is only declared, here', type.pos);
  return type.referent;
}

export function dereference(cx: Context, operand: Expression, type: ReferenceType, span: ast.Span): Expression {
  markRead(cx, operand, span);
  const referent = requireReferent(cx, type, span);
  return referent ? { kind: 'dereference', type: referent.block, precision: 'none', pos: span.pos, operand } : INVALID;
}

/** A constructor of a reference, or one whose argument is a reference. */
export function convertReference(cx: Context, type: Type, args: Expression[], node: ast.CallExpression): Expression {
  const [{ type: from }] = args;
  if (args.length > 1 || !holdsAddress(type) || !holdsAddress(from)) {
    const message = `cannot make a '${type.name}' from ${args.length > 1 ? 'these arguments' : `a '${from.name}'`}`;
    const help = "a reference converts only to and from another reference, a 'uint64_t' or a 'uvec2'";
    return reject(cx, 'invalid-constructor', message, node, help);
  }
  if (type.kind === 'vector' || from.kind === 'vector')
    requireFeature(cx, REFERENCES_AS_UVEC2, "converting between a reference and a 'uvec2'", node);
  return construct(cx, type, args, node.pos);
}

/** The bytes from one block to the next, as a constant `int64_t`. */
function strideOf(cx: Context, type: ReferenceType, span: ast.Span): Expression {
  if (!requireFeature(cx, REFERENCE_ARITHMETIC, 'arithmetic on a reference', span)) return INVALID;
  const referent = requireReferent(cx, type, span);
  if (!referent) return INVALID;
  const unsized = referent.block.fields.find((field) => isUnsized(field.type));
  if (unsized)
    return reject(cx, 'unsized-array', `'${type.name}' has no size to count by, as '${unsized.name}' has none`, span);
  const { fields } = blockLayout({ type: referent.block, qualifiers: referent });
  const end = highestOf(fields, ({ offset, layout }) => offset + layout.size);
  return createConstant(numericType('int64_t'), [roundUp(end, referent.alignment)], 'none', span.pos);
}

/** The bytes that a number of blocks take, as a `uint64_t`, which wraps round if the number is negative. */
function bytesOf(cx: Context, type: ReferenceType, count: Expression, span: ast.Span): Expression {
  const stride = strideOf(cx, type, span);
  if (stride === INVALID) return INVALID;
  const signed = construct(cx, stride.type, [count], span.pos);
  const bytes = binary(cx, '*', stride.type, 'none', signed, stride, span.pos);
  return construct(cx, numericType('uint64_t'), [bytes], span.pos);
}

/** Any operator that has a reference on either side, as arithmetic on 64-bit integers. */
export function computeAddress(
  cx: Context,
  operator: ast.BinaryOperator,
  left: Expression,
  right: Expression,
  span: ast.Span,
): Expression {
  const { pos } = span;
  const uint64 = numericType('uint64_t');
  const addressOf = (reference: Expression): Expression => construct(cx, uint64, [reference], pos);
  const [reference, other] = isReference(left.type) ? [left, right] : [right, left];
  const { type } = reference;
  if (isReference(type) && operator === '-' && other.type === type) {
    const stride = strideOf(cx, type, span);
    if (stride === INVALID) return INVALID;
    const bytes = binary(cx, '-', uint64, 'none', addressOf(left), addressOf(right), pos);
    return binary(cx, '/', stride.type, 'none', construct(cx, stride.type, [bytes], pos), stride, pos);
  }
  if (!isReference(type) || !isCount(other) || (operator !== '+' && (operator !== '-' || reference !== left)))
    return rejectOperands(cx, operator, left, right, span);
  const bytes = bytesOf(cx, type, other, span);
  if (bytes === INVALID) return INVALID;
  const [first, second] = reference === left ? [addressOf(left), bytes] : [bytes, addressOf(right)];
  return construct(cx, type, [binary(cx, operator, uint64, 'none', first, second, pos)], pos);
}

/** The value of `reference += count` or `reference -= count`, in bytes. */
export function checkStep(
  cx: Context,
  target: Expression,
  count: Expression,
  node: ast.AssignmentExpression,
): Expression {
  const { operator } = node;
  return isReference(target.type) && (operator === '+' || operator === '-') && isCount(count)
    ? bytesOf(cx, target.type, count, node)
    : rejectOperands(cx, `${operator}=`, target, count, node);
}

/**
 * A memory qualifier on the block is no part of the type of reference, so glslang lets an access break it. Then it is
 * taken off the members, so that no target promises it. In place, since expressions hold the block's type.
 */
export function excuseAccess(
  cx: Context,
  target: Expression,
  qualifier: 'readonly' | 'writeonly',
  span: ast.Span,
): void {
  const { type } = chainStart(target);
  if (type.kind !== 'struct' || !cx.declarations.referentQualifiers.get(type)?.[qualifier]) return;
  if (!hasMemoryQualifier(target, qualifier)) return;
  const message = `this ${qualifier === 'readonly' ? 'writes' : 'reads'} '${type.name}', which is ${qualifier}`;
  warning(cx, 'memory-qualifier-mismatch', message, span, `remove '${qualifier}'`);
  for (const field of type.fields) Object.assign(field, { qualifiers: { ...field.qualifiers, [qualifier]: false } });
}
