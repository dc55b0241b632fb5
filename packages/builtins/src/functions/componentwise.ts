/** What GLSL spells one way for scalars and another for vectors, for bodies that serve both. */

import { times } from '@tepui/base';
import { childCount, type Expression, type IrBuilder, type NumericType, type Operand } from '@tepui/glsl-ir';

const VECTOR_COMPARISONS = { '<': 'lessThan', '>': 'greaterThan', '==': 'equal', '!=': 'notEqual' } as const;

export function compare(
  b: IrBuilder,
  operator: keyof typeof VECTOR_COMPARISONS,
  x: Expression,
  y: Operand,
): Expression {
  return x.type.kind === 'scalar' ? b.binary(operator, x, y) : b.call(VECTOR_COMPARISONS[operator], x, y);
}

/** Builds a value from its components, or a matrix from its columns. */
export function fromParts(b: IrBuilder, type: NumericType, part: (index: number) => Expression): Expression {
  return b.construct(type, ...times(childCount(type), part));
}
