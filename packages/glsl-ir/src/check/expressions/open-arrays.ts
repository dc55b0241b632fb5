/** Arrays whose length comes from a buffer, a layout or the linker. */

import type { ast } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { chainRoot, chainStart } from '../../ir/access-chain';
import type { Expression, Variable } from '../../ir/ir';
import { INT } from '../../types/builtin-types';
import { allows, type Context } from '../context';
import { chainName, isRuntimeSized } from './access-chain';
import { PRECISION_MATTERS, UNSIZED_ARRAY_LENGTH, VARIABLE_UNSIZED_RESOURCE_INDEX } from './features';
import { reject } from './invalid';

/** Undefined if the array needs a size first. */
export function unsizedLength(cx: Context, array: Expression, node: ast.CallExpression): Expression | undefined {
  const variable = chainRoot(array);
  if (chainStart(array).kind === 'dereference')
    return reject(cx, 'unsized-array', `'${chainName(array)}' has no length, as a reference has no end`, node);
  // The number of vertices comes from a layout qualifier, which must come first (section 4.4.1).
  const stage = STAGE_INFO[cx.language.stage];
  const awaitsLayout =
    array.kind === 'variable' &&
    ((stage.inputsPerVertexOf === 'primitive' && variable?.mode === 'in') ||
      (stage.sharesOutputs && variable?.mode === 'out'));
  if (!isRuntimeSized(array) && (awaitsLayout || !allows(cx, UNSIZED_ARRAY_LENGTH))) return undefined;
  if (variable) variable.read = true;
  const precision = allows(cx, PRECISION_MATTERS) ? 'highp' : 'none';
  return { kind: 'length', type: INT, precision, pos: node.pos, array };
}

/** Whether an unsized array will get its length from something other than the indices used on it. */
export function isSizedFromOutside(cx: Context, object: Expression, variable: Variable): boolean {
  if (object.kind !== 'variable') return isRuntimeSized(object);
  if (variable.mode === 'uniform' || variable.mode === 'buffer') return allows(cx, VARIABLE_UNSIZED_RESOURCE_INDEX);
  const stage = STAGE_INFO[cx.language.stage];
  if (variable.qualifiers.patch) return false;
  return variable.mode === 'in' ? stage.inputsPerVertexOf === 'patch' : variable.mode === 'out' && stage.sharesOutputs;
}
