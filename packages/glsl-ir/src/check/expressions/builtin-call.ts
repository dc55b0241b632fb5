import type { ast } from '@tepui/glsl-parser';
import { explainUnavailable } from '@tepui/glsl-parser';
import { evaluateBuiltin } from '../../evaluate/interpreter';
import { describeCall } from '../../ir/calls';
import { createConstant } from '../../ir/create';
import type { BuiltinSignature, Expression } from '../../ir/ir';
import type { Precision } from '../../types/qualifiers';
import { isNumeric } from '../../types/type';
import { allows, type Context, error, requireFeature } from '../context';
import { withTestPrecision } from '../declarations/types/precision';
import { whyNotAlwaysReached } from '../functions/always-reached';
import { passArgument } from './arguments';
import { checkDemand } from './builtin-arguments';
import { convert } from './conversion';
import { CONSTANT_BUILTIN_CALLS, PRECISION_MATTERS } from './features';
import { allConstant } from './folding';
import { reject } from './invalid';
import { matchesByConversion, matchesExactly } from './overloads';
import { higherPrecision, precisionFor } from './precision';
import { markReadLeniently, markWritten } from './static-use';

function resultPrecision(cx: Context, signature: BuiltinSignature, args: readonly Expression[]): Precision {
  if (signature.precision === 'first') return args[0].precision;
  if (signature.precision !== 'highest') return allows(cx, PRECISION_MATTERS) ? signature.precision : 'none';
  let precision: Precision = 'none';
  for (let i = 0; i < args.length; i++)
    if (signature.parameters[i].direction !== 'out') precision = higherPrecision(precision, args[i].precision);
  return precision;
}

/** GLSL 4.60 section 8.16: every invocation of a patch must reach the same barrier. */
export function checkPatchBarrier(cx: Context, span: ast.Span): void {
  const place = whyNotAlwaysReached(cx);
  if (place) error(cx, 'misplaced-barrier', `a tessellation control shader cannot call 'barrier' ${place}`, span);
}

export function callBuiltin(
  cx: Context,
  signature: BuiltinSignature,
  args: Expression[],
  node: ast.CallExpression,
): Expression {
  cx.observer?.call(node, signature);
  if (cx.warnsOfExtensions) requireFeature(cx, signature.availability, `'${signature.name}'`, node.callee);
  for (let i = 0; i < args.length; i++) {
    const parameter = signature.parameters[i];
    if (parameter.demand === 'memory' && parameter.direction === 'inout') {
      markReadLeniently(cx, args[i], node.args[i]);
      markWritten(cx, args[i], node.args[i]);
    } else if (parameter.direction === 'in' && parameter.demand !== 'memory') {
      markReadLeniently(cx, args[i], node.args[i]);
      args[i] = convert(cx, args[i], parameter.type);
    } else {
      args[i] = passArgument(cx, args[i], parameter.type, parameter.direction, node.args[i]);
    }
    if (parameter.demand !== 'none') checkDemand(cx, signature, i, args[i], node.args[i]);
  }
  if (signature.intrinsic) cx.families.invocations?.checkGroupArguments(cx, signature, args, node);
  if (args.length === 0) {
    if (signature.name === 'barrier' && cx.language.stage === 'tess-control')
      cx.families.laterStages?.checkPatchBarrier(cx, node);
    if (signature.intrinsic) cx.families.fragmentOrder?.checkInterlockCall(cx, signature, node);
  } else if (args[0].type.kind === 'image') {
    cx.families.storage?.checkImageAccess(
      cx,
      signature,
      args[0].kind === 'construct' ? args[0].args[0] : args[0],
      node.args[0],
    );
  }

  const precision = precisionFor(signature.returnType, resultPrecision(cx, signature, args));
  if (signature.foldable && allConstant(args) && allows(cx, CONSTANT_BUILTIN_CALLS)) {
    const values = evaluateBuiltin(signature, args);
    if (values) return createConstant(signature.returnType, values, precision, node.pos);
  }
  const type = signature.returnType;
  const isTest = isNumeric(type) && type.scalar === 'bool';
  return {
    kind: 'builtin',
    type,
    precision,
    pos: node.pos,
    signature,
    args: isTest ? withTestPrecision(cx, args) : args,
  };
}

/** If the call would fit a built-in of another version, stage or extension, reports what would make it available. */
export function rejectUnavailable(
  cx: Context,
  overloads: readonly BuiltinSignature[],
  args: readonly Expression[],
  isKnown: boolean,
  span: ast.Span,
): Expression | undefined {
  const missing =
    overloads.find((overload) => matchesExactly(overload, args)) ??
    (isKnown ? undefined : (overloads.find((overload) => matchesByConversion(cx, overload, args)) ?? overloads[0]));
  if (!missing) return undefined;
  const what = isKnown ? describeCall(missing.name, args) : missing.name;
  const message = `'${what}' ${explainUnavailable(missing.availability, cx.language)}`;
  const doesTheSame = (overload: BuiltinSignature): boolean =>
    overload.operation === missing.operation && matchesExactly(overload, args) && allows(cx, overload.availability);
  const other = [missing.operation, ...cx.builtins.names(cx.language)].find((name) =>
    cx.builtins.overloads(name)?.some(doesTheSame),
  );
  return reject(cx, 'unavailable-builtin', message, span, other && `use '${other}'`);
}
