import type { ast } from '@tepui/glsl-parser';
import type { Expression } from '../../ir/ir';
import type { Context } from '../context';
import { observed } from '../observer';
import { checkMember } from './member';
import { checkName } from './name';
import { checkSubscript } from './subscript';

/** An expression that may turn out to be read, written or both. The caller says which, through `static-use.ts`. */
export function checkAccess(cx: Context, node: ast.Expression): Expression {
  switch (node.kind) {
    case 'identifier':
      return observed(cx, node, checkName(cx, node));
    case 'member':
      return observed(cx, node, checkMember(cx, checkAccess(cx, node.object), node));
    case 'index':
      return observed(cx, node, checkSubscript(cx, checkAccess(cx, node.object), node));
    default:
      return cx.checkExpression(node);
  }
}
