import { findCoreSignature } from '@tepui/builtins';
import type { BuiltinSignature } from '@tepui/glsl-ir';
import {
  BOOL,
  highestPrecision,
  isNumeric,
  numericType,
  numericTypeOf,
  type Precision,
  productType,
  SCALARS,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Value } from './nir';
import type { Opcode } from './opcodes';
import { type BuiltinOpcode, OPCODES, type OperatorOpcode } from './opcodes';

export function signatureFor(op: Opcode, args: readonly { readonly type: Type }[]): BuiltinSignature | undefined {
  return findCoreSignature(
    op,
    args.map((arg) => arg.type),
  );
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
    case 'product':
      return productType(numericTypeOf(left), numericTypeOf(right));
    case 'builtin':
      return signatureFor(op, args)?.returnType;
    default:
      return left.type;
  }
}

/** The precision of an operation that has none of its own: the highest among its operands'. */
export function inheritedPrecision(type: Type, args: readonly Value[]): Precision {
  const base = withoutArrays(type);
  return isNumeric(base) && SCALARS[base.scalar].precision !== '' ? highestPrecision(args) : 'none';
}
