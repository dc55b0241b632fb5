/** GL_KHR_cooperative_matrix. */

import type { ast } from '@tepui/glsl-parser';
import { COOPERATIVE_MATRICES } from '@tepui/glsl-parser/conditions';
import { cooperativeMatrixOf, isMatrixFunction, MATRIX_CONSTANTS, matrixSignature } from '../ir/cooperative-matrices';
import type { BuiltinParameter, BuiltinSignature, Expression } from '../ir/ir';
import { ERROR, INT, UINT } from '../types/builtin-types';
import { fillsCooperative, holds, isUnsized } from '../types/queries';
import { type CooperativeMatrixType, isCooperative, type MatrixParameter, type Type } from '../types/type';
import { type Context, error, requireFeature } from './context';
import { lengthConstantFor } from './declarations/resources/specialization-constants';
import { resolveType } from './declarations/types/type-specifier';
import { checkAccess } from './expressions/access';
import { checkDemand } from './expressions/builtin-arguments';
import { coerce } from './expressions/conversion';
import { construct } from './expressions/folding';
import { anyInvalid, INVALID, reject } from './expressions/invalid';
import { isSpecializationExpression } from './expressions/specialization';
import { markRead, markWritten } from './expressions/static-use';
import { recordUnsizedUse } from './expressions/subscript';

function checkParameter(cx: Context, node: ast.Expression): MatrixParameter | undefined {
  const value = cx.checkExpression(node);
  if (value.type === ERROR) return undefined;
  if (value.type !== INT && value.type !== UINT)
    error(cx, 'invalid-type', `a parameter of 'coopmat' must be an integer, not '${value.type.name}'`, node);
  else if (value.kind === 'constant') return Number(value.values[0]) >>> 0;
  else if (isSpecializationExpression(value)) return lengthConstantFor(cx, value, node.pos).name;
  else error(cx, 'not-constant', "a parameter of 'coopmat' must be a constant expression", node);
  return undefined;
}

/** Section 4.1.X. */
export function resolveMatrixType(cx: Context, node: ast.TypeSpecifier): Type | undefined {
  if (!node.parameters) return undefined;
  if (!requireFeature(cx, COOPERATIVE_MATRICES, `'${node.name}'`, node)) return ERROR;
  const [specifier, ...values] = node.parameters;
  const component = resolveType(cx, specifier);
  const parameters = values.flatMap((value) => checkParameter(cx, value) ?? []);
  if (component === ERROR || parameters.length < values.length) return ERROR;
  const type = cooperativeMatrixOf(component, parameters);
  return typeof type === 'string' ? reject(cx, 'invalid-type', type, node).type : type;
}

/** For a variable or a member of a block that is neither a local nor a plain global. */
export function checkMatrixHolder(
  cx: Context,
  { name, type }: { readonly name: string; readonly type: Type },
  mode: string,
  span: ast.Span,
): boolean {
  if (cx.language.api !== 'vulkan' || !holds(type, isCooperative)) return true;
  const help = "keep its components in an array, with 'coopMatLoad' and 'coopMatStore'";
  error(cx, 'invalid-type', `'${name}' holds a cooperative matrix, so it cannot be '${mode}'`, span, help);
  return false;
}

/** Section 5.4.X. As with any constructor, and in glslang, a scalar is converted even where that is not implicit. */
export function constructMatrix(
  cx: Context,
  type: CooperativeMatrixType,
  args: Expression[],
  node: ast.CallExpression,
): Expression {
  if (args.length === 1 && fillsCooperative(type, args[0].type)) return construct(cx, type, args, node.pos);
  const message = `a '${type.name}' is made from one scalar, or from one matrix of the same scope, size and use`;
  return reject(cx, 'invalid-constructor', message, node);
}

/** The literal of an instruction in SPIR-V, so not even a specialisation constant. */
function checkOperands(cx: Context, value: Expression, span: ast.Span): void {
  const what = "the 'matrixOperands' argument of 'coopMatMulAdd' must be";
  if (value.kind !== 'constant') error(cx, 'not-constant', `${what} a constant expression`, span);
  else if (Number(value.values[0]) & ~MATRIX_CONSTANTS.MatrixOperands.SaturatingAccumulation)
    error(cx, 'argument-out-of-range', `${what} 0 or 'gl_MatrixOperandsSaturatingAccumulation'`, span);
}

/** Section 8.X. */
export function callMatrixFunction(cx: Context, name: string, node: ast.CallExpression): Expression | undefined {
  if (!isMatrixFunction(name)) return undefined;
  if (!requireFeature(cx, COOPERATIVE_MATRICES, `'${name}'`, node.callee)) return INVALID;
  const given = node.args.map((argument) => checkAccess(cx, argument));
  if (anyInvalid(given)) return INVALID;
  const signature = matrixSignature(
    name,
    given.map(({ type }) => type),
  );
  if (typeof signature === 'string') return reject(cx, 'no-matching-overload', signature, node);
  cx.observer?.call(node, signature);
  const args = passMatrixArguments(cx, signature, given, node);
  if (anyInvalid(args)) return INVALID;
  return { kind: 'builtin', type: signature.returnType, precision: 'none', pos: node.pos, signature, args };
}

export function passMatrixArguments(
  cx: Context,
  signature: BuiltinSignature,
  given: readonly Expression[],
  node: ast.CallExpression,
): Expression[] {
  const isStore = signature.parameters[0].direction === 'in';
  const pass = ({ type, direction, demand }: BuiltinParameter, i: number): Expression => {
    const span = node.args[i];
    if (direction === 'out' || (demand === 'memory' && isStore)) markWritten(cx, given[i], span);
    else markRead(cx, given[i], span);
    if (isUnsized(given[i].type)) recordUnsizedUse(cx, given[i], 0, span);
    const argument = direction === 'out' || demand === 'memory' ? given[i] : coerce(cx, given[i], type, span);
    if (argument.type === ERROR) return argument;
    if (demand === 'constant' && isCooperative(signature.returnType)) checkOperands(cx, argument, span);
    else checkDemand(cx, signature, i, argument, span);
    return argument;
  };
  return signature.parameters.map(pass);
}
