/** Expressions over specialization constants (GLSL 4.60 section 4.11). They stay trees, since their values can change. */
import { evaluateChild, evaluateConstruct } from '../../evaluate/composites';
import { evaluateBinary, evaluateUnary } from '../../evaluate/operators';
import { createConstant } from '../../ir/create';
import type { Constant, Expression } from '../../ir/ir';
import { childCount } from '../../types/builtin-types';
import { allConstant } from './folding';

function operandsOf(expression: Expression): readonly Expression[] | undefined {
  switch (expression.kind) {
    case 'field':
    case 'swizzle':
      return [expression.object];
    case 'index':
      return [expression.object, expression.index];
    case 'unary':
      return [expression.operand];
    case 'binary':
      return expression.operator === ',' ? undefined : [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'construct':
      return expression.type.components > 0 ? expression.args : undefined;
    default:
      return undefined;
  }
}

/** Whether an expression is made of constants and specialization constants alone. */
export function isSpecializationExpression(expression: Expression): boolean {
  if (expression.kind === 'constant') return true;
  if (expression.kind === 'variable') return expression.variable.mode === 'spec-constant';
  return operandsOf(expression)?.every(isSpecializationExpression) ?? false;
}

function apply(expression: Expression, operands: readonly Constant[]): readonly number[] | undefined {
  const [a, b, c] = operands;
  switch (expression.kind) {
    case 'field':
      return evaluateChild(a, expression.field);
    case 'swizzle':
      return expression.components.map((component) => a.values[component]);
    case 'index': {
      const [index] = b.values;
      const { type } = a;
      const count = type.kind === 'array' || type.kind === 'vector' || type.kind === 'matrix' ? childCount(type) : 0;
      return index >= 0 && index < count ? evaluateChild(a, index) : undefined;
    }
    case 'unary':
      return evaluateUnary(expression.operator, a);
    case 'binary':
      return expression.operator === ',' ? undefined : evaluateBinary(expression.operator, expression.type, a, b);
    case 'conditional':
      return (a.values[0] ? b : c).values;
    default:
      return evaluateConstruct(expression.type, operands);
  }
}

/**
 * The default of each derived constant, by its initializer. Each is worked out when it is first needed, from those
 * before it, so that a long chain of them costs neither stack nor repeated work.
 */
const defaults = new WeakMap<Expression, Constant | undefined>();

function evaluate(expression: Expression, missing: Expression[]): Constant | undefined {
  if (expression.kind === 'constant') return expression;
  if (expression.kind === 'variable') {
    const { mode, initializer } = expression.variable;
    if (mode !== 'spec-constant' || !initializer) return undefined;
    if (!defaults.has(initializer)) missing.push(initializer);
    return defaults.get(initializer);
  }
  const operands = operandsOf(expression)?.map((operand) => evaluate(operand, missing) ?? operand);
  const values = operands && allConstant(operands) ? apply(expression, operands) : undefined;
  return values && createConstant(expression.type, values, expression.precision, expression.pos);
}

/** The value that an expression has when no constant is specialized. */
export function evaluateWithDefaults(expression: Expression): Constant | undefined {
  const pending = [expression];
  while (pending.length > 0) {
    const waiting = pending.length;
    const next = pending[waiting - 1];
    const value = evaluate(next, pending);
    if (pending.length > waiting) continue;
    defaults.set(next, value);
    pending.pop();
  }
  return defaults.get(expression);
}
