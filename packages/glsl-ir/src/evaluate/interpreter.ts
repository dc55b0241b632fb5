/** Runs the bodies of built-ins, which are straight-line code that assigns only to whole variables. */

import type { BuiltinSignature, Expression, IrFunction, Variable } from '../ir/ir';
import { operandsOf } from '../ir/walk';
import { childCount } from '../types/builtin-types';
import { evaluateChild, evaluateConstruct } from './composites';
import { evaluateOperation } from './operations';
import { evaluateBinary, evaluateUnary } from './operators';
import type { Scalar, Value } from './value';

type Frame = Map<Variable, readonly Scalar[]>;

/** The value of an operation that has no effect, given those of `operandsOf(node)`. */
function evaluateNode(node: Expression, operands: readonly Value[]): readonly Scalar[] | undefined {
  const [a, b, c] = operands;
  switch (node.kind) {
    case 'constant':
      return node.values;
    case 'field':
      return evaluateChild(a, node.field);
    case 'swizzle':
      return node.components.map((component) => a.values[component]);
    case 'index':
      return b.values[0] >= 0 && b.values[0] < childCount(a.type) ? evaluateChild(a, Number(b.values[0])) : undefined;
    case 'unary':
      return evaluateUnary(node.operator, a);
    case 'binary':
      return evaluateBinary(node.operator, node.type, a, b);
    case 'conditional':
      return (a.values[0] ? b : c).values;
    case 'construct':
      return evaluateConstruct(node.type, operands);
    case 'builtin':
      return evaluateBuiltin(node.signature, operands);
    default:
      return undefined;
  }
}

/** `resolve` is asked about variables and assignments. Undefined if any part is not known. */
export function evaluateTree(
  node: Expression,
  resolve: (node: Expression) => readonly Scalar[] | undefined,
): readonly Scalar[] | undefined {
  if (node.kind === 'variable' || node.kind === 'assign') return resolve(node);
  const operands = operandsOf(node).map((operand) => ({ type: operand.type, values: evaluateTree(operand, resolve) }));
  return operands.every((operand): operand is Value => operand.values !== undefined)
    ? evaluateNode(node, operands)
    : undefined;
}

function interpret(root: Expression, frame: Frame): readonly Scalar[] | undefined {
  return evaluateTree(root, (node) => {
    if (node.kind === 'variable') return frame.get(node.variable);
    if (node.kind !== 'assign' || node.operator !== null || node.target.kind !== 'variable') return undefined;
    const values = interpret(node.value, frame);
    if (values) frame.set(node.target.variable, values);
    return values;
  });
}

/**
 * Gives the return value (empty for `void`), then the last value of each parameter. Undefined if the body does
 * something that cannot be known at compile time.
 */
export function interpretBody(fn: IrFunction, args: readonly Value[]): (readonly Scalar[])[] | undefined {
  const frame: Frame = new Map(args.map((arg, i) => [fn.parameters[i], arg.values]));
  let returned: readonly Scalar[] = [];
  for (const statement of fn.body ?? []) {
    const hasValue = statement.kind === 'declare' || statement.kind === 'return';
    const expression = hasValue ? statement.value : statement.kind === 'evaluate' ? statement.expression : null;
    const values = expression && interpret(expression, frame);
    if (!values) return undefined;
    if (statement.kind === 'declare') frame.set(statement.variable, values);
    if (statement.kind === 'return') returned = values;
  }
  return [returned, ...fn.parameters.map((parameter) => frame.get(parameter) ?? [])];
}

/** The result of a call with known arguments, or undefined for a built-in that cannot be evaluated. */
export function evaluateBuiltin(signature: BuiltinSignature, args: readonly Value[]): Scalar[] | undefined {
  if (!signature.foldable) return undefined;
  const direct = evaluateOperation(signature.operation, signature.returnType, args);
  if (direct || !signature.body) return direct;
  return interpretBody(signature.body(), args)?.[0].slice();
}
