/** GL_EXT_debug_printf. */

import type { ast } from '@tepui/glsl-parser';
import { DEBUG_PRINTF } from '@tepui/glsl-parser/conditions';
import type { Expression } from '../../ir/ir';
import { bytesOfString, PRINTF, printfSignature } from '../../ir/printf';
import { numericType, VOID } from '../../types/builtin-types';
import { holds } from '../../types/queries';
import { isCooperative } from '../../types/type';
import { type Context, requireFeature } from '../context';
import { construct } from './folding';
import { anyInvalid, INVALID, reject } from './invalid';
import { requireWholeValue } from './whole-value';

function checkValue(cx: Context, node: ast.Expression): Expression {
  const value = cx.checkExpression(node);
  if (value.type.kind === 'reference') return construct(cx, numericType('uint64_t'), [value], node.pos);
  if (holds(value.type, isCooperative))
    return reject(cx, 'invalid-argument', 'a cooperative matrix cannot be printed', node);
  return value.type.kind === 'error' || requireWholeValue(cx, value.type, 'printing', node) ? value : INVALID;
}

export function checkPrintf(cx: Context, node: ast.CallExpression): Expression {
  if (!requireFeature(cx, DEBUG_PRINTF, `'${PRINTF}'`, node.callee)) return INVALID;
  const [format, ...rest] = node.args;
  if (format?.kind !== 'string')
    return reject(cx, 'invalid-argument', `the first argument of '${PRINTF}' must be a string`, format ?? node);
  if (!bytesOfString(format.text))
    return reject(cx, 'invalid-argument', "'\\x' in a string must be followed by a hexadecimal digit", format);
  const args = rest.map((argument) => checkValue(cx, argument));
  if (anyInvalid(args)) return INVALID;
  const signature = printfSignature(
    format.text,
    args.map(({ type }) => type),
  );
  return { kind: 'builtin', type: VOID, precision: 'none', pos: node.pos, signature, args };
}
