import type { BinaryOperator } from '../ast';

export type ScalarOperator = Exclude<BinaryOperator, ','>;

/** An operator on two scalars, booleans being 0 or 1. `kind` names the result's type, to which it is not yet rounded or wrapped. */
export function applyOperator(operator: ScalarOperator, kind: string, a: number, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return kind === 'int' || kind === 'uint' ? Math.imul(a, b) : a * b;
    case '/':
      return a / b;
    case '%':
      return a % b;
    case '<<':
      return a << b;
    case '>>':
      return kind === 'uint' ? a >>> b : a >> b;
    case '&':
    case '&&':
      return a & b;
    case '|':
    case '||':
      return a | b;
    case '^':
    case '^^':
      return a ^ b;
    case '<':
      return Number(a < b);
    case '>':
      return Number(a > b);
    case '<=':
      return Number(a <= b);
    case '>=':
      return Number(a >= b);
    case '==':
      return Number(a === b);
    case '!=':
      return Number(a !== b);
  }
}
