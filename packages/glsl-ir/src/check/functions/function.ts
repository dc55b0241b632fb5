import type { ast } from '@tepui/glsl-parser';
import type { IrFunction, Statement, Variable } from '../../ir/ir';
import { ERROR, VOID } from '../../types/builtin-types';
import { allows, type Context, error } from '../context';
import { declareSymbol } from '../declarations/names';
import { NESTED_FUNCTION_BODY } from '../expressions/features';
import { explainEarlyCall } from '../expressions/name';
import { WEBGL } from '../features';
import { checkStatements } from '../statements/statement';
import { checkComplete } from '../webgl/completeness';
import { refuseInBrowsers } from '../webgl/report';
import { declareFunction } from './prototype';
import { checkRecursion } from './recursion';

function declareParameters(cx: Context, parameters: IrFunction['parameters']): void {
  for (const variable of parameters) {
    const { name, pos } = variable;
    if (name) declareSymbol(cx, name, { kind: 'variable', variable, pos }, { pos, end: pos + name.length });
  }
}

/** Browsers put parameters and the body in one scope. */
function leaveNestedBody(cx: Context, parameters: IrFunction['parameters']): void {
  for (const { name } of parameters) {
    const hiding = cx.scope.findHere(name);
    if (hiding) refuseInBrowsers(cx, 'redefinition', `'${name}' is already declared as a parameter`, hiding);
  }
  cx.scope.leave();
}

/** A prototype or a definition at global scope. */
export function checkFunction(cx: Context, node: ast.FunctionDeclaration): void {
  const declared = declareFunction(cx, node);
  if (cx.code.unknownNames.size > 0) explainEarlyCall(cx, node.name);
  if (!node.body) return;

  const body: Statement[] = [];
  const isNested = allows(cx, NESTED_FUNCTION_BODY);
  cx.currentFunction = declared;
  cx.code.sawReturn = false;
  cx.scope.enter();
  declareParameters(cx, declared.parameters);
  if (isNested) cx.scope.enter();
  checkStatements(cx, node.body.statements, body);
  if (isNested) leaveNestedBody(cx, declared.parameters);
  cx.scope.leave();
  cx.currentFunction = null;
  const declare = (variable: Variable): Statement => ({ kind: 'declare', variable, value: null, pos: node.pos });
  const { temporaries } = cx.code;
  declared.body = temporaries.length === 0 ? body : temporaries.splice(0).map(declare).concat(body);

  // Running off the end is undefined rather than wrong, but drivers refuse a function that can do nothing else.
  const { name, returnType } = declared;
  if (!cx.code.sawReturn && returnType !== VOID && returnType !== ERROR)
    error(cx, 'missing-return', `'${name}' must return a '${returnType.name}', and has no 'return'`, node.name);
}

/** The checks that need all of a shader's functions. */
export function finishFunctions(cx: Context): void {
  checkRecursion(cx);
  if (allows(cx, WEBGL) && !cx.isLibrary && cx.reporter.errorCount === 0) checkComplete(cx);
}
