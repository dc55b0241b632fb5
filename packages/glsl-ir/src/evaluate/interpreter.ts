/** Runs the bodies of built-ins, which are straight-line code that assigns only to whole variables. */
import type { BuiltinSignature, Expression, IrFunction, Variable } from '../ir/ir';
import { evaluateChild, evaluateConstruct } from './composites';
import { evaluateOperation } from './operations';
import { evaluateBinary, evaluateUnary } from './operators';
import type { Value } from './value';

type Frame = Map<Variable, readonly number[]>;

function interpretAll(expressions: readonly Expression[], frame: Frame): Value[] | undefined {
  const results: Value[] = [];
  for (const expression of expressions) {
    const values = interpret(expression, frame);
    if (!values) return undefined;
    results.push({ type: expression.type, values });
  }
  return results;
}

function interpret(node: Expression, frame: Frame): readonly number[] | undefined {
  switch (node.kind) {
    case 'constant':
      return node.values;
    case 'variable':
      return frame.get(node.variable);
    case 'swizzle': {
      const values = interpret(node.object, frame);
      return values && node.components.map((component) => values[component]);
    }
    case 'index': {
      const operands = interpretAll([node.object, node.index], frame);
      return operands && evaluateChild(operands[0], operands[1].values[0]);
    }
    case 'unary': {
      const values = interpret(node.operand, frame);
      return values && evaluateUnary(node.operator, { type: node.operand.type, values });
    }
    case 'binary': {
      const operands = interpretAll([node.left, node.right], frame);
      return operands && evaluateBinary(node.operator, node.type, operands[0], operands[1]);
    }
    case 'conditional': {
      const condition = interpret(node.condition, frame);
      return condition && interpret(condition[0] ? node.whenTrue : node.whenFalse, frame);
    }
    case 'construct': {
      const args = interpretAll(node.args, frame);
      return args && evaluateConstruct(node.type, args);
    }
    case 'builtin': {
      const args = interpretAll(node.args, frame);
      return args && evaluateBuiltin(node.signature, args);
    }
    case 'assign': {
      if (node.operator !== null || node.target.kind !== 'variable') return undefined;
      const values = interpret(node.value, frame);
      if (values) frame.set(node.target.variable, values);
      return values;
    }
    default:
      return undefined;
  }
}

/**
 * Gives the return value (empty for `void`), then the last value of each parameter. Undefined if the body does
 * something that cannot be known at compile time.
 */
export function interpretBody(fn: IrFunction, args: readonly Value[]): (readonly number[])[] | undefined {
  const frame: Frame = new Map(args.map((arg, i) => [fn.parameters[i], arg.values]));
  let returned: readonly number[] = [];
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
export function evaluateBuiltin(signature: BuiltinSignature, args: readonly Value[]): number[] | undefined {
  if (!signature.foldable) return undefined;
  const direct = evaluateOperation(signature.operation, signature.returnType, args);
  if (direct || !signature.body) return direct;
  return interpretBody(signature.body(), args)?.[0].slice();
}
