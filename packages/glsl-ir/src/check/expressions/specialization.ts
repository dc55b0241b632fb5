/** Expressions over specialization constants (GLSL 4.60 section 4.11). They stay trees, since their values can change. */

import { evaluateTree } from '../../evaluate/interpreter';
import type { Scalar } from '../../evaluate/value';
import type { Expression } from '../../ir/ir';
import { operandsOf } from '../../ir/walk';

const OPERATIONS: readonly Expression['kind'][] = ['constant', 'field', 'swizzle', 'index', 'unary', 'conditional'];

/** Whether an expression is made of constants and specialization constants alone. */
export function isSpecializationExpression(node: Expression): boolean {
  if (node.type.kind === 'cooperative-matrix') return false;
  if (node.kind === 'variable') return node.variable.mode === 'spec-constant';
  const isAllowed =
    node.kind === 'binary'
      ? node.operator !== ','
      : node.kind === 'construct'
        ? node.type.components > 0 && ![node, ...node.args].some(({ type }) => type.kind === 'reference')
        : OPERATIONS.includes(node.kind);
  return isAllowed && operandsOf(node).every(isSpecializationExpression);
}

/**
 * The default of each derived constant, by its initializer. Each is worked out when it is first needed, from those
 * before it, so that a long chain of them costs neither stack nor repeated work.
 */
const defaults = new WeakMap<Expression, readonly Scalar[] | undefined>();

/** The value that an expression has when no constant is specialized. */
export function evaluateWithDefaults(expression: Expression): readonly Scalar[] | undefined {
  const pending = [expression];
  while (pending.length > 0) {
    const waiting = pending.length;
    const next = pending[waiting - 1];
    const value = evaluateTree(next, (node) => {
      const initializer = node.kind === 'variable' && node.variable.initializer;
      if (!initializer) return undefined;
      if (!defaults.has(initializer)) pending.push(initializer);
      return defaults.get(initializer);
    });
    if (pending.length > waiting) continue;
    defaults.set(next, value);
    pending.pop();
  }
  return defaults.get(expression);
}
