import { findSignature } from '@tepui/builtins';
import {
  BOOL,
  isNumeric,
  type NumericType,
  numericType,
  type Precision,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Value } from './nir';
import { type BuiltinOpcode, OPCODES, type OperatorOpcode } from './opcodes';

/** The type of a value that must be a scalar, a vector or a matrix. */
export function numericTypeOf(value: Value): NumericType {
  if (!isNumeric(value.type)) throw new Error(`'${value.op}' has type '${value.type.name}' where a number is needed`);
  return value.type;
}

/** The type of an operation's result, or undefined if there is no built-in for these operands. */
export function resultType(op: OperatorOpcode | BuiltinOpcode, args: readonly Value[]): Type | undefined {
  const [left, right] = args;
  switch (OPCODES[op].typing) {
    case 'widest':
      return left.type.kind === 'scalar' ? right.type : left.type;
    case 'comparison':
      return numericType('bool', left.type.components);
    case 'bool':
      return BOOL;
    case 'product': {
      const a = numericTypeOf(left);
      const b = numericTypeOf(right);
      return a.kind === 'vector' ? numericType(a.scalar, b.columns) : numericType(a.scalar, a.rows, b.columns);
    }
    case 'builtin':
      return findSignature(
        op,
        args.map((arg) => arg.type),
      )?.returnType;
    default:
      return left.type;
  }
}

export function higherPrecision(a: Precision, b: Precision): Precision {
  if (a === b || b === 'none' || a === 'highp') return a;
  return a === 'none' || a === 'lowp' || b === 'highp' ? b : a;
}

/** The precision of an operation that has none of its own: the highest among its operands'. */
export function inheritedPrecision(type: Type, args: readonly Value[]): Precision {
  const base = withoutArrays(type);
  if (!isNumeric(base) || base.scalar === 'bool') return 'none';
  let precision: Precision = 'none';
  for (const arg of args) precision = higherPrecision(precision, arg.precision);
  return precision;
}
