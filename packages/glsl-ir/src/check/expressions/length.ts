/** The `length` method (GLSL 4.60 sections 4.1.9, 5.5 and 5.6). */

import type { ast } from '@tepui/glsl-parser';
import { createConstant, createReference } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { hasSideEffects } from '../../ir/side-effects';
import { childCount, ERROR, INT } from '../../types/builtin-types';
import { allows, type Context, requireFeature } from '../context';
import { noteLengthOf } from '../device-source';
import { checkAccess } from './access';
import { chainName } from './access-chain';
import { ARRAY_VALUES, LENGTH_EVALUATES_OPERAND, VECTOR_LENGTH } from './features';
import { construct, sequence } from './folding';
import { INVALID, reject } from './invalid';
import { markRead } from './static-use';

export function checkMethodCall(cx: Context, node: ast.CallExpression, callee: ast.MemberExpression): Expression {
  const { pos } = node;
  const object = checkAccess(cx, callee.object);
  const { type } = object;
  if (type === ERROR) return INVALID;
  if (callee.name === 'length' && type.kind === 'cooperative-matrix' && node.args.length === 0) {
    markRead(cx, object, callee.object);
    return { kind: 'length', type: INT, precision: 'none', pos, array: object };
  }
  if (callee.name !== 'length' || (type.kind !== 'array' && type.kind !== 'vector' && type.kind !== 'matrix'))
    return reject(cx, 'unknown-member', `'${type.name}' has no method named '${callee.name}'`, callee);
  if (node.args.length > 0) return reject(cx, 'no-matching-overload', "'length' takes no arguments", node.args[0]);
  const feature = type.kind === 'array' ? ARRAY_VALUES : VECTOR_LENGTH;
  if (!requireFeature(cx, feature, `'.length()' of a ${type.kind === 'array' ? 'whole array' : type.kind}`, node))
    return INVALID;

  if (object.kind === 'variable' && type.kind === 'array') noteLengthOf(cx, object.variable, node.pos);
  const count = childCount(type);
  if (count === 0)
    return (
      cx.families.laterVersions?.unsizedLength(cx, object, node) ??
      reject(cx, 'unsized-array', `'${chainName(object)}' has no length, as its size is not declared yet`, node)
    );
  const sizeName = type.kind === 'array' ? type.lengthConstant : '';
  const size = sizeName ? cx.globals.find(({ name }) => name === sizeName) : undefined;
  const length = size
    ? construct(cx, INT, [createReference(size, pos)], pos)
    : createConstant(INT, [count], 'none', pos);
  return allows(cx, LENGTH_EVALUATES_OPERAND) && hasSideEffects(object) ? sequence(object, length, pos) : length;
}
