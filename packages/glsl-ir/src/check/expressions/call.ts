/** Sorts out what stands before `(`: a type, a function, a subroutine uniform or a method. */

import { mapOperands } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { BINDLESS, NONUNIFORM } from '@tepui/glsl-parser/conditions';
import type { BuiltinSignature, Expression, IrFunction } from '../../ir/ir';
import { PRINTF } from '../../ir/printf';
import { ERROR } from '../../types/builtin-types';
import { isHandle } from '../../types/handles';
import { isSized, withoutArrays } from '../../types/type';
import { allows, type Context, error, requireFeature } from '../context';
import { applyArraySizes } from '../declarations/types/array-types';
import { resolveType } from '../declarations/types/type-specifier';
import { SEPARATE_FUNCTION_NAMES } from '../features';
import { lookUp } from '../look-up';
import { checkAccess } from './access';
import { passArguments } from './arguments';
import { callBuiltin, rejectUnavailable } from './builtin-call';
import { checkConstructor } from './constructor';
import { FUNCTIONS_HIDE_BUILTINS } from './features';
import { anyInvalid, INVALID, reject } from './invalid';
import { checkMethodCall } from './length';
import { rejectUnknownName, SYMBOL_KINDS } from './name';
import { matchesByConversion, matchesExactly, rejectCall } from './overloads';
import { markRead } from './static-use';

const NONE: readonly never[] = [];

function checkArguments(cx: Context, node: ast.CallExpression): Expression[] {
  const args = mapOperands(node.args, (argument) => checkAccess(cx, argument));
  const { bindless } = cx.families;
  if (!bindless || !allows(cx, BINDLESS)) return args;
  for (const [i, arg] of args.entries()) if (arg.type.hasOpaque) markRead(cx, arg, node.args[i]);
  return args.map((arg) => bindless.asHandle(cx, arg));
}

function callFunction(cx: Context, callee: IrFunction, args: Expression[], node: ast.CallExpression): Expression {
  cx.observer?.call(node, callee);
  passArguments(cx, callee, args, node);
  const caller = cx.currentFunction;
  if (caller && cx.code.lastCaller.get(callee) !== caller) {
    cx.code.lastCaller.set(callee, caller);
    caller.callees.push(callee);
  }
  return { kind: 'call', type: callee.returnType, precision: callee.returnPrecision, pos: node.pos, callee, args };
}

/** The slow path, for a call that has no exact match among the usual overloads. */
function callByConversion(
  cx: Context,
  declared: readonly IrFunction[],
  builtins: readonly BuiltinSignature[],
  args: Expression[],
  node: ast.CallExpression,
): Expression {
  const candidates = [...declared, ...builtins.filter(({ availability }) => allows(cx, availability))];
  const matches = candidates.filter((candidate) => matchesByConversion(cx, candidate, args));
  if (matches.length > 0) {
    // Without implicit conversions, all that match have the same parameters.
    const best = cx.families.laterVersions ? cx.families.laterVersions.bestMatch(cx, matches, args) : matches[0];
    if (!best) return rejectCall(cx, matches, args, true, node);
    return 'availability' in best ? callBuiltin(cx, best, args, node) : callFunction(cx, best, args, node);
  }
  // A parameter of an unknown type has been reported, and may be why nothing matches.
  if (declared.some(({ parameters }) => parameters.some(({ type }) => type === ERROR))) return INVALID;
  const unavailable = rejectUnavailable(cx, builtins, args, candidates.length > 0, node.callee);
  return unavailable ?? rejectCall(cx, candidates, args, false, node);
}

function callByName(
  cx: Context,
  name: ast.Identifier,
  declared: readonly IrFunction[],
  node: ast.CallExpression,
): Expression {
  const args = checkArguments(cx, node);
  for (const callee of declared) if (matchesExactly(callee, args)) return callFunction(cx, callee, args, node);
  const hidden = declared.length > 0 && allows(cx, FUNCTIONS_HIDE_BUILTINS);
  const builtins = (!hidden && cx.builtins.overloads(name.name)) || NONE;
  if (builtins.length > 0 && args.length > 0 && isHandle(args[0].type)) {
    markRead(cx, args[0], node.args[0]);
    args[0] = cx.families.bindless?.asOpaque(args[0]) ?? args[0];
  }
  for (const signature of builtins)
    if (matchesExactly(signature, args) && allows(cx, signature.availability))
      return callBuiltin(cx, signature, args, node);
  if (declared.length + builtins.length === 0) return rejectUnknownName(cx, name, 'function');
  if (anyInvalid(args)) return INVALID;
  const sized = (!hidden && args.some(({ type }) => isSized(type)) && cx.builtins.sizedOverloads?.(name.name)) || NONE;
  return callByConversion(cx, declared, builtins.concat(sized), args, node);
}

function callValue(cx: Context, callee: ast.Expression, node: ast.CallExpression): Expression {
  const selector = cx.checkExpression(callee);
  const args = checkArguments(cx, node);
  if (selector.type === ERROR || anyInvalid(args)) return INVALID;
  const call = cx.families.subroutines?.callSelected(cx, selector, args, node);
  return call ?? reject(cx, 'not-callable', `a value of type '${selector.type.name}' cannot be called`, callee);
}

/** `S[2](a, b)` makes an array of structs, and `s[2](a, b)` calls an element of an array of subroutines. */
function callIndexed(cx: Context, callee: ast.IndexExpression, node: ast.CallExpression): Expression {
  const sizes: (ast.Expression | null)[] = [];
  let base: ast.Expression = callee;
  for (; base.kind === 'index'; base = base.object) sizes.unshift(base.index);
  const symbol = base.kind === 'identifier' ? cx.scope.find(base.name) : undefined;
  if (symbol?.kind === 'struct') cx.observer?.lookUp(base, symbol.type.name, symbol, cx.scope);
  if (symbol?.kind !== 'struct') return callValue(cx, callee, node);
  return checkConstructor(cx, applyArraySizes(cx, symbol.type, sizes, callee), node);
}

/** GL_EXT_nonuniform_qualifier's constructor changes no value. */
function checkNonuniform(cx: Context, node: ast.CallExpression): Expression {
  requireFeature(cx, NONUNIFORM, "'nonuniformEXT'", node.callee);
  if (node.args.length === 1) return cx.checkExpression(node.args[0]);
  return reject(cx, 'invalid-constructor', "'nonuniformEXT' takes one argument", node);
}

function callNamed(cx: Context, callee: ast.Identifier, node: ast.CallExpression): Expression {
  const { name } = callee;
  const symbol = lookUp(cx, name, callee);
  if (!symbol && name === PRINTF && cx.families.printf) return cx.families.printf.checkPrintf(cx, node);
  const onMatrices = symbol ? undefined : cx.families.matrices?.callMatrixFunction(cx, name, node);
  if (onMatrices) return onMatrices;
  if (!symbol) return name === 'nonuniformEXT' ? checkNonuniform(cx, node) : callByName(cx, callee, NONE, node);
  if (symbol.kind === 'functions') return callByName(cx, callee, symbol.overloads, node);
  if (symbol.kind === 'struct') return checkConstructor(cx, symbol.type, node);
  if (symbol.kind === 'variable') {
    const { kind } = withoutArrays(symbol.variable.type);
    if (kind === 'subroutine' || kind === 'error') return callValue(cx, callee, node);
    if (allows(cx, SEPARATE_FUNCTION_NAMES))
      return callByName(cx, callee, cx.scope.findKind(name, 'functions')?.overloads ?? NONE, node);
  }
  error(
    cx,
    'not-callable',
    `'${name}' is ${SYMBOL_KINDS[symbol.kind]}, not a function`,
    callee,
    cx.builtins.overloads(name) ? 'this hides the built-in function' : 'declared here',
    symbol.pos,
  );
  return INVALID;
}

export function checkCall(cx: Context, node: ast.CallExpression): Expression {
  const { callee } = node;
  switch (callee.kind) {
    case 'identifier':
      return callNamed(cx, callee, node);
    case 'type':
      return checkConstructor(cx, resolveType(cx, callee), node);
    case 'member':
      return checkMethodCall(cx, node, callee);
    case 'index':
      return callIndexed(cx, callee, node);
    default:
      return reject(cx, 'not-callable', 'this expression is not a function', callee);
  }
}
