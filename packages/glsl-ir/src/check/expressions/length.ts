/** The `length` method (GLSL 4.60 sections 4.1.9, 5.5 and 5.6). */

import type { ast } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { chainRoot, chainStart } from '../../ir/access-chain';
import { createConstant, createReference } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { hasSideEffects } from '../../ir/side-effects';
import { childCount, ERROR, INT } from '../../types/builtin-types';
import { allows, type Context, requireFeature } from '../context';
import { noteLengthOf } from '../device-source';
import { checkAccess } from './access';
import { chainName, isRuntimeSized } from './access-chain';
import {
  ARRAY_VALUES,
  LENGTH_EVALUATES_OPERAND,
  PRECISION_MATTERS,
  UNSIZED_ARRAY_LENGTH,
  VECTOR_LENGTH,
} from './features';
import { construct, sequence } from './folding';
import { INVALID, reject } from './invalid';
import { markRead } from './static-use';

function unsizedLength(cx: Context, array: Expression, node: ast.CallExpression): Expression {
  const variable = chainRoot(array);
  if (chainStart(array).kind === 'dereference')
    return reject(cx, 'unsized-array', `'${chainName(array)}' has no length, as a reference has no end`, node);
  // The number of vertices comes from a layout qualifier, which must come first (section 4.4.1).
  const stage = STAGE_INFO[cx.language.stage];
  const awaitsLayout =
    array.kind === 'variable' &&
    ((stage.inputsPerVertexOf === 'primitive' && variable?.mode === 'in') ||
      (stage.sharesOutputs && variable?.mode === 'out'));
  if (!isRuntimeSized(array) && (awaitsLayout || !allows(cx, UNSIZED_ARRAY_LENGTH)))
    return reject(cx, 'unsized-array', `'${chainName(array)}' has no length, as its size is not declared yet`, node);
  if (variable) variable.read = true;
  const precision = allows(cx, PRECISION_MATTERS) ? 'highp' : 'none';
  return { kind: 'length', type: INT, precision, pos: node.pos, array };
}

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
  if (count === 0) return unsizedLength(cx, object, node);
  const sizeName = type.kind === 'array' ? type.lengthConstant : '';
  const size = sizeName ? cx.globals.find(({ name }) => name === sizeName) : undefined;
  const length = size
    ? construct(cx, INT, [createReference(size, pos)], pos)
    : createConstant(INT, [count], 'none', pos);
  return allows(cx, LENGTH_EVALUATES_OPERAND) && hasSideEffects(object) ? sequence(object, length, pos) : length;
}
