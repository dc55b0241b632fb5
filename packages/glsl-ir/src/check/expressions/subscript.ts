/** The `[]` operator (GLSL 4.60 sections 4.1.9, 5.5, 5.6 and 5.7). */

import type { Availability, ast } from '@tepui/glsl-parser';
import { chainRoot } from '../../ir/access-chain';
import type { Expression, Variable } from '../../ir/ir';
import { childCount, childType, ERROR, INT, UINT } from '../../types/builtin-types';
import { isInteger } from '../../types/queries';
import { type ArrayType, withoutArrays } from '../../types/type';
import { type Context, error, recordIndex, requireFeature } from '../context';
import { checkWebGlColorIndex, checkWebGlIndex } from '../webgl/indexing';
import { accessedField, chainName, isRuntimeSized } from './access-chain';
import { conversionHelp, describeWord, promote } from './conversion';
import {
  VARIABLE_BUFFER_BLOCK_INDEX,
  VARIABLE_COUNTER_INDEX,
  VARIABLE_FRAGMENT_OUTPUT_INDEX,
  VARIABLE_IMAGE_INDEX,
  VARIABLE_SAMPLER_INDEX,
  VARIABLE_UNIFORM_BLOCK_INDEX,
} from './features';
import { constantPart } from './folding';
import { INVALID, reject } from './invalid';
import { isSpecializationExpression } from './specialization';
import { markRead } from './static-use';

/** The kinds of array that some versions let only a constant index, and what they are called. */
function restriction(cx: Context, array: ArrayType, variable: Variable): [Availability, string] | undefined {
  const base = withoutArrays(array);
  if (base.kind === 'sampler' || base.kind === 'texture' || base.kind === 'sampler-state')
    return [VARIABLE_SAMPLER_INDEX, 'samplers'];
  if (base.kind === 'image') return [VARIABLE_IMAGE_INDEX, 'images'];
  if (base.kind === 'atomic-counter') return [VARIABLE_COUNTER_INDEX, 'atomic counters'];
  if (base.kind === 'struct' && base.isBlock) {
    if (variable.mode === 'uniform') return [VARIABLE_UNIFORM_BLOCK_INDEX, 'uniform blocks'];
    if (variable.mode === 'buffer') return [VARIABLE_BUFFER_BLOCK_INDEX, 'buffer blocks'];
  }
  if (variable.mode === 'out' && cx.language.stage === 'fragment' && !variable.builtin)
    return [VARIABLE_FRAGMENT_OUTPUT_INDEX, 'fragment outputs'];
  return undefined;
}

export function checkVariableIndex(
  cx: Context,
  object: Expression,
  array: ArrayType,
  index: Expression,
  span: ast.Span,
): void {
  const variable = chainRoot(object);
  if (!variable) return;
  if (array.length === 0 && !cx.families.laterVersions?.isSizedFromOutside(cx, object, variable)) {
    const message = `'${chainName(object)}' must be declared with a size before anything but a constant indexes it`;
    error(cx, 'unsized-array', message, span);
    return;
  }
  const restricted = restriction(cx, array, variable);
  if (!restricted || isSpecializationExpression(index)) return;
  requireFeature(cx, restricted[0], `a non-constant index into an array of ${restricted[1]}`, span);
}

export function recordUnsizedUse(cx: Context, object: Expression, index: number, span: ast.Span): void {
  const array = object.kind === 'variable' ? object.variable : object.kind === 'field' && accessedField(object);
  if (array && !isRuntimeSized(object)) recordIndex(cx, array, index, span.pos);
}

export function checkSubscript(cx: Context, object: Expression, node: ast.IndexExpression): Expression {
  if (!node.index) return reject(cx, 'invalid-index', "expected an index between '[' and ']'", node);
  const index = promote(cx, cx.checkExpression(node.index));
  const { type: whole, precision } = object;
  if (whole === ERROR || index.type === ERROR) return INVALID;
  if (whole.kind === 'reference' && isInteger(index.type) && cx.families.references) {
    markRead(cx, object, node.object);
    return cx.families.references.computeAddress(cx, '+', object, index, node);
  }
  const isSpread = whole.kind === 'cooperative-matrix';
  if (whole.kind !== 'array' && whole.kind !== 'vector' && whole.kind !== 'matrix' && !isSpread)
    return reject(cx, 'invalid-index', `only arrays, vectors and matrices can be indexed, not '${whole.name}'`, node);
  if (index.type !== INT && index.type !== UINT) {
    const message = `an index must be ${describeWord(index.type)}, not '${index.type.name}'`;
    return reject(cx, 'invalid-index', message, node.index, conversionHelp(cx, index, INT));
  }

  const type = childType(whole, 0);
  if (index.kind === 'constant' && !isSpread) {
    const value = Number(index.values[0]);
    const count = childCount(whole);
    const isOpen = whole.kind === 'array' && (count === 0 || whole.lengthConstant !== '');
    if (value < 0 || (value >= count && !isOpen))
      return reject(cx, 'index-out-of-range', `index ${value} is out of range for '${whole.name}'`, node.index);
    checkWebGlColorIndex(cx, object, value, node.index);
    if (count === 0) recordUnsizedUse(cx, object, value, node.index);
    if (object.kind === 'constant' && value < count) return constantPart(cx, object, value, type, precision, node.pos);
  } else {
    if (whole.kind === 'array') checkVariableIndex(cx, object, whole, index, node.index);
    checkWebGlIndex(cx, object, index, node.index);
  }
  return { kind: 'index', type, precision, pos: node.pos, object, index };
}
