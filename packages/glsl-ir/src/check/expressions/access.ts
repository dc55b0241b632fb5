import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import type { Context } from '../context';
import { checkMember } from './member';
import { checkName } from './name';
import { checkSubscript } from './subscript';

/** An expression that may turn out to be read, written or both. The caller says which, through `static-use.ts`. */
export function checkAccess(cx: Context, node: ast.Expression): Expression {
  switch (node.kind) {
    case 'identifier':
      return checkName(cx, node);
    case 'member':
      return checkMember(cx, checkAccess(cx, node.object), node);
    case 'index':
      return checkSubscript(cx, checkAccess(cx, node.object), node);
    default:
      return cx.checkExpression(node);
  }
}
