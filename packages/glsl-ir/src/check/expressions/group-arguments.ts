/** What GL_KHR_shader_subgroup and GL_KHR_memory_scope_semantics ask of the arguments of their functions. */

import type { ast } from '@tepui/glsl-parser';
import { VULKAN } from '@tepui/glsl-parser/conditions';
import type { BuiltinSignature, Expression } from '../../ir/ir';
import { findGroupArgumentFault, isGroupDemand, orderOf, SEMANTICS } from '../../ir/synchronization';
import { allows, type Context, error } from '../context';

/** What is wrong with the semantics at `position` for this function, given the values of all its arguments. */
function findMisfit(signature: BuiltinSignature, values: readonly number[], position: number): string | undefined {
  const { parameters, intrinsic } = signature;
  const [storage, semantics] = [values[position - 1], values[position]];
  const order = orderOf(semantics);
  const first = parameters.findIndex(({ demand }) => demand === 'semantics');
  // The second semantics of a compare-and-swap are for when it only loads.
  if ((intrinsic?.atomic?.action === 'load' || position > first) && order & ~SEMANTICS.Acquire)
    return 'cannot release, since nothing is stored';
  if (intrinsic?.atomic?.action === 'store' && order & ~SEMANTICS.Release)
    return 'cannot acquire, since nothing is loaded';
  if ((semantics ^ values[first]) & SEMANTICS.Volatile)
    return `must have 'gl_SemanticsVolatile' if and only if '${parameters[first].name}' has`;
  if (intrinsic?.atomic) return undefined;
  if (semantics & SEMANTICS.Volatile) return "cannot have 'gl_SemanticsVolatile', which is for atomic functions";
  if (order === 0 && parameters[0].demand !== 'execution-scope') return 'must acquire, release or do both';
  return order !== 0 && storage === 0 ? "orders nothing without a 'gl_StorageSemantics*' value" : undefined;
}

export function checkGroupArguments(
  cx: Context,
  signature: BuiltinSignature,
  args: readonly Expression[],
  node: ast.CallExpression,
): void {
  const values = args.map((arg) => (arg.kind === 'constant' ? Number(arg.values[0]) : Number.NaN));
  for (const [i, { name, demand }] of signature.parameters.entries()) {
    if (!isGroupDemand(demand) || (demand === 'lane' && allows(cx, VULKAN))) continue;
    const what = `the '${name}' argument of '${signature.name}'`;
    if (args[i].kind !== 'constant') {
      error(cx, 'not-constant', `${what} must be a constant expression, with no specialization constant`, node.args[i]);
      return;
    }
    const fault =
      findGroupArgumentFault(demand, values[i]) ??
      (demand === 'semantics' ? findMisfit(signature, values, i) : undefined);
    if (!fault) continue;
    error(cx, 'invalid-argument', `${what} ${fault}`, node.args[i]);
    return;
  }
}
