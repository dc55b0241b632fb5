import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import type { Context } from '../context';
import { passArguments } from './arguments';
import { matchesByConversion, rejectCall } from './overloads';

/** GLSL 4.60 section 6.1.2. Undefined if `selector` is no subroutine. */
export function callSelected(
  cx: Context,
  selector: Expression,
  args: Expression[],
  node: ast.CallExpression,
): Expression | undefined {
  const { kind, name } = selector.type;
  const prototype = kind === 'subroutine' && cx.scope.findKind(name, 'subroutine-type')?.prototype;
  if (!prototype) return undefined;
  if (!matchesByConversion(cx, prototype, args)) return rejectCall(cx, [prototype], args, false, node);
  passArguments(cx, prototype, args, node);

  const { returnType: type, returnPrecision: precision } = prototype;
  return { kind: 'subroutine-call', type, precision, pos: node.pos, selector, prototype, args };
}
