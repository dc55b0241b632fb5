/** Passes arguments to a function of the shader's (GLSL 4.60 sections 4.10 and 6.1.1). */

import type { ast } from '@tepui/glsl-parser';
import type { Direction, Expression, IrFunction, Variable } from '../../ir/ir';
import { baseKind } from '../../types/queries';
import type { Type } from '../../types/type';
import { type Context, error } from '../context';
import { convert } from './conversion';
import { markRead, markWritten } from './static-use';

export function passArgument(
  cx: Context,
  argument: Expression,
  type: Type,
  direction: Direction,
  span: ast.Span,
): Expression {
  if (direction !== 'out') markRead(cx, argument, span);
  if (direction === 'in') return convert(cx, argument, type);
  markWritten(cx, argument, span);
  return argument;
}

function checkOpaqueArgument(cx: Context, argument: Expression, parameter: Variable, span: ast.Span): void {
  if (argument.kind === 'construct') {
    const what = argument.type.kind === 'sampler' ? 'a sampler' : 'an acceleration structure';
    error(cx, 'invalid-argument', `${what} made by a constructor can only be passed to a built-in function`, span);
  }
  if (baseKind(argument) === 'image') cx.families.storage?.checkImageArgument(cx, argument, parameter, span);
}

/** Converts the arguments in place. */
export function passArguments(cx: Context, callee: IrFunction, args: Expression[], node: ast.CallExpression): void {
  for (let i = 0; i < args.length; i++) {
    const parameter = callee.parameters[i];
    if (parameter.type.hasOpaque) checkOpaqueArgument(cx, args[i], parameter, node.args[i]);
    args[i] = passArgument(cx, args[i], parameter.type, parameter.direction, node.args[i]);
  }
}
