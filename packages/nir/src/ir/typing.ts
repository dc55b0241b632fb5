import { findEarlySignature } from '@tepui/builtins';
import type { BuiltinSignature } from '@tepui/glsl-ir';
import {
  axisCount,
  BOOL,
  highestPrecision,
  isNumeric,
  numericType,
  numericTypeOf,
  type Precision,
  productType,
  SCALARS,
  type Type,
  UINT,
  VOID,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Value } from './nir';
import type { Opcode } from './opcodes';
import { type BuiltinOpcode, OPCODES, type OperatorOpcode } from './opcodes';

/** Only for functions of plain values, which are all that have a body or can be folded. */
export function signatureFor(op: Opcode, args: readonly { readonly type: Type }[]): BuiltinSignature | undefined {
  return findEarlySignature(
    op,
    args.map((arg) => arg.type),
  );
}

/** The same for the built-ins that reach memory or other invocations. It is for the validator to check their operands. */
function typeOfAccess(op: Opcode, [first, ...rest]: readonly Value[]): Type | undefined {
  const { atomic, subgroup, effect } = OPCODES[op];
  if (atomic) return atomic.on === 'counter' ? UINT : rest.at(-1)?.type;
  if (subgroup) return BOOL;
  if (effect === 'write') return VOID;
  const image = first?.type;
  if (image?.kind !== 'image' && image?.kind !== 'subpass') return undefined;
  if (effect === 'read') return numericType(image.texel, 4);
  const axes = axisCount(image) + Number(image.arrayed) - Number(image.dimension === 'Cube');
  return numericType('int', op === 'imageSize' ? axes : 1);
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
      return signatureFor(op, args)?.returnType ?? typeOfAccess(op, args);
    default:
      return left.type;
  }
}

/** The precision of an operation that has none of its own: the highest among its operands'. */
export function inheritedPrecision(type: Type, args: readonly Value[]): Precision {
  const base = withoutArrays(type);
  return isNumeric(base) && SCALARS[base.scalar].precision !== '' ? highestPrecision(args) : 'none';
}
