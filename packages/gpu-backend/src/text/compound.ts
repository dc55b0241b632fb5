import { type Scalar, sameType } from '@tepui/glsl-ir';
import type { Opcode, Value } from '@tepui/nir';
import type { Assign } from './statement';

/** `place op= operand` */
export interface Compound {
  readonly op: Opcode;
  readonly operand: Value;
}

function sameNumbers(a: readonly Scalar[], b: readonly Scalar[]): boolean {
  return a.length === b.length && a.every((item, i) => Object.is(item, b[i]));
}

/** Whether two trees in one statement are sure to give the same value, or name the same place. */
export function sameTree(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a.op !== b.op || a.args.length !== b.args.length || !sameType(a.type, b.type)) return false;
  if (a.op === 'param' || a.info.effect === 'write') return false;
  if ((a.op === 'const' || a.op === 'swizzle') && (b.op === 'const' || b.op === 'swizzle')) {
    if (!sameNumbers(a.data, b.data)) return false;
  } else if (a.data !== b.data) return false;
  return a.args.every((arg, i) => sameTree(arg, b.args[i]));
}

/** Whether a value is what the assignment's target holds beforehand. */
export function readsTarget(value: Value, { place, components }: Pick<Assign, 'place' | 'components'>): boolean {
  if (!components) return value.op === 'load' && sameTree(value.args[0], place);
  if (value.op !== 'swizzle' || !sameNumbers(value.data, components)) return false;
  return value.args[0].op === 'load' && sameTree(value.args[0].args[0], place);
}

export function compoundOf(assign: Assign): Compound | null {
  const { op, info, args } = assign.value;
  const [left, right] = args;
  if (info.typing !== 'widest' && op !== 'product' && op !== 'shl' && op !== 'shr') return null;
  // `*=` on two matrices is their product.
  if (op === 'mul' && left.type.kind === 'matrix' && right.type.kind === 'matrix') return null;
  if (readsTarget(left, assign)) return { op, operand: right };
  return info.commutative && readsTarget(right, assign) ? { op, operand: left } : null;
}

/** A constant whose every scalar is 1. */
export function isFilled(value: Value, scalar: number): boolean {
  return value.op === 'const' && value.data.every((component) => component === scalar);
}
