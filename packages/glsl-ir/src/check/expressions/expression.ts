import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import type { Context } from '../context';
import { checkAccess } from './access';
import { checkAssignment, checkUpdate } from './assignment';
import { checkCall } from './call';
import { reject } from './invalid';
import { checkLiteral } from './literal';
import { checkBinary, checkConditional } from './operator-chains';
import { checkUnary } from './operators';
import { markRead } from './static-use';

export { checkInitializer } from './initializer';

/** An r-value: a `Constant` if it is a constant expression, and of type `ERROR` if it has been reported. */
export function checkExpression(cx: Context, node: ast.Expression): Expression {
  switch (node.kind) {
    case 'identifier':
    case 'member':
    case 'index': {
      const value = checkAccess(cx, node);
      markRead(cx, value, node);
      return value;
    }
    case 'literal':
      return checkLiteral(node);
    case 'string':
      return reject(cx, 'invalid-operand', "a string can only be the first argument of 'debugPrintfEXT'", node);
    case 'binary':
      return checkBinary(cx, node);
    case 'call':
      return checkCall(cx, node);
    case 'assignment':
      return checkAssignment(cx, node);
    case 'unary':
      return checkUnary(cx, node);
    case 'update':
      return checkUpdate(cx, node);
    case 'conditional':
      return checkConditional(cx, node);
  }
}
