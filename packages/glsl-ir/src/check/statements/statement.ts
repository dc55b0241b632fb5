import type { ast } from '@tepui/glsl-parser';
import type { Statement } from '../../ir/ir';
import { allows, type Context, error } from '../context';
import { checkDeclaration } from '../declarations/declaration';
import { LOCAL_PROTOTYPES } from '../expressions/features';
import { declareFunction } from '../functions/prototype';
import { withHints } from './hints';
import { checkIf } from './if';
import { checkJump, checkReturn, checkTermination } from './jump';
import { checkLoop } from './loop';
import { checkSwitch } from './switch';

export function checkStatements(cx: Context, nodes: readonly ast.Statement[], out: Statement[]): void {
  for (const node of nodes) checkStatement(cx, node, out);
}

function checkLocalFunction(cx: Context, node: ast.FunctionDeclaration): void {
  if (!node.body && allows(cx, LOCAL_PROTOTYPES)) declareFunction(cx, node);
  else error(cx, 'misplaced-function', `'${node.name.name}' cannot be declared inside another function`, node.name);
}

function checkStatement(cx: Context, node: ast.Statement, out: Statement[]): void {
  switch (node.kind) {
    case 'expression':
      out.push({ kind: 'evaluate', expression: cx.checkExpression(node.expression), pos: node.pos });
      break;
    case 'variables':
    case 'precision':
    case 'qualifiers':
    case 'interface-block':
      checkDeclaration(cx, node, out);
      break;
    case 'return':
      out.push(checkReturn(cx, node));
      break;
    case 'if':
      checkIf(cx, node, out, checkStatement);
      break;
    case 'block':
      cx.scope.enter();
      checkStatements(cx, node.statements, out);
      cx.scope.leave();
      break;
    case 'loop':
      out.push(withHints(cx, node.attributes, checkLoop(cx, node, out, checkStatement)));
      break;
    case 'switch':
      out.push(withHints(cx, node.attributes, checkSwitch(cx, node, checkStatement)));
      break;
    case 'case':
      error(cx, 'invalid-switch', 'a label must be directly inside the braces of a switch', node);
      break;
    case 'break':
    case 'continue':
    case 'discard':
    case 'demote':
    case 'ignoreIntersectionEXT':
    case 'terminateRayEXT':
      out.push(checkJump(cx, node.kind, node));
      break;
    case 'terminateInvocation':
      out.push(checkTermination(cx, node));
      break;
    case 'function':
      checkLocalFunction(cx, node);
      break;
    case 'empty':
      break;
  }
}
