/** Enters the declaration of a function among the others of its name (GLSL 4.60 sections 4.2 and 6.1). */

import type { DiagnosticCode } from '@tepui/base';
import { appendTo } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { describeVersion } from '@tepui/glsl-parser';
import { describeCall } from '../../ir/calls';
import { createFunction } from '../../ir/create';
import type { IrFunction } from '../../ir/ir';
import { allows, type Context, error, requireFeature } from '../context';
import { checkDeclaredName, declareSymbol } from '../declarations/names';
import { checkReturnQualifiers } from '../declarations/parameters';
import { BUILTIN_OVERLOADING, BUILTIN_REDEFINITION, REPEATED_PROTOTYPES } from '../expressions/features';
import { matchesExactly } from '../expressions/overloads';
import { FUNCTION_ATTRIBUTES, SEPARATE_FUNCTION_NAMES } from '../features';
import { checkMain, checkParameters, checkReturnType, disagreement } from './signature';

/** ES 1.00 section 4.2.6 lets a shader overload a built-in; ES 3.00 section 4.2.3 does not. */
function checkAgainstBuiltins(cx: Context, { name, parameters }: IrFunction, span: ast.Span): void {
  if (allows(cx, BUILTIN_REDEFINITION)) return;
  const overloads = cx.builtins.overloads(name);
  if (!overloads) return;
  const mayOverload = allows(cx, BUILTIN_OVERLOADING);
  const clashes = overloads.some(
    (builtin) => allows(cx, builtin.availability) && (!mayOverload || matchesExactly(builtin, parameters)),
  );
  if (!clashes) return;
  const what = mayOverload ? describeCall(name, parameters) : name;
  const message = `'${what}' is a built-in function of ${describeVersion(cx.language)} and cannot be declared again`;
  error(cx, 'builtin-redefinition', message, span);
}

/** The overloads of a name that are in scope, in a list that can be added to. */
function overloadsOf(cx: Context, { name, pos }: IrFunction, span: ast.Span): IrFunction[] {
  const here = cx.scope.findHere(name);
  if (here?.kind === 'functions') return here.overloads;
  const shared = here && allows(cx, SEPARATE_FUNCTION_NAMES) && cx.scope.findKind(name, 'functions');
  if (shared) return shared.overloads;
  const overloads: IrFunction[] = [];
  declareSymbol(cx, name, { kind: 'functions', overloads, pos }, span);
  return overloads;
}

/** Returns false if the two cannot be one function. */
function checkRedeclaration(
  cx: Context,
  declared: IrFunction,
  earlier: IrFunction,
  node: ast.FunctionDeclaration,
): boolean {
  const call = describeCall(declared.name, declared.parameters);
  const difference = disagreement(cx, declared, earlier);
  const refuse = (code: DiagnosticCode, message: string): false => {
    error(cx, code, message, node.name, 'first declared here', earlier.pos);
    return false;
  };
  if (node.body && earlier.body) return refuse('redefinition', `'${call}' is already defined`);
  if (difference) return refuse('prototype-mismatch', `'${call}' was declared with a different ${difference}`);
  if (node.body || earlier.body || allows(cx, REPEATED_PROTOTYPES)) return true;
  return refuse('redefinition', `${describeVersion(cx.language)} allows only one prototype of '${call}'`);
}

/** The one object for a function, given its latest declaration. A definition brings its own parameters. */
function enter(cx: Context, declared: IrFunction, node: ast.FunctionDeclaration): IrFunction {
  const overloads = overloadsOf(cx, declared, node.name);
  const earlier = cx.code.signatures.get(declared.name)?.find((other) => matchesExactly(other, declared.parameters));
  if (!earlier) {
    if (overloads.length > 0) cx.families.subroutines?.checkNotOverloaded(cx, declared, overloads[0], node.name);
    appendTo(cx.code.signatures, declared.name, declared);
    overloads.push(declared);
    cx.functions.push(declared);
    return declared;
  }
  if (!overloads.includes(earlier)) overloads.push(earlier);
  if (!checkRedeclaration(cx, declared, earlier, node)) return declared;
  if (node.body) {
    Object.assign(earlier, {
      parameters: declared.parameters,
      returnPrecision: declared.returnPrecision,
      pos: declared.pos,
      subroutineTypes: declared.subroutineTypes,
      subroutineIndex: declared.subroutineIndex,
    });
  }
  return earlier;
}

/** Returns the function that takes the body, if the declaration has one. */
export function declareFunction(cx: Context, node: ast.FunctionDeclaration): IrFunction {
  const { name, pos } = node.name;
  checkDeclaredName(cx, name, node.name);
  const returnType = checkReturnType(cx, node.returnType);
  const { precision, subroutine, subroutineTypes, subroutineIndex } = checkReturnQualifiers(cx, node, returnType);
  const declared = createFunction(name, returnType, checkParameters(cx, node), pos);
  declared.returnPrecision = precision;
  if (subroutine === 'type') {
    cx.families.subroutines?.declareSubroutineType(cx, declared, node);
    return declared;
  }
  if (subroutine === 'function') {
    declared.subroutineTypes = subroutineTypes;
    declared.subroutineIndex = subroutineIndex;
    cx.families.subroutines?.checkImplementation(cx, declared, node);
  }
  if (name === 'main') checkMain(cx, declared, node);
  checkAgainstBuiltins(cx, declared, node.name);
  const entered = enter(cx, declared, node);
  const { attributes } = node;
  if (attributes && requireFeature(cx, FUNCTION_ATTRIBUTES, 'an attribute of a function', attributes[0]))
    cx.families.attributes?.applyFunctionAttributes(cx, entered, attributes);
  return entered;
}
