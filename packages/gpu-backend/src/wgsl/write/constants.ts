import { childCount, childType, floatToBits, type Scalar, type ScalarKind, type Type } from '@tepui/glsl-ir';
import { floatLiteral } from '../../text/float-literal';
import { typeName } from './types';
import type { Writer } from './writer';

/** An infinity or a NaN is an error in a constant expression, but a call of a declared function never is one. */
function nonFinite(w: Writer, value: number): string {
  if (w.fromBits === '') {
    w.fromBits = w.claimLate('floatFromBits');
    w.declarations.push(`fn ${w.fromBits}(bits: u32) -> f32 {\n  return bitcast<f32>(bits);\n}`);
  }
  return `${w.fromBits}(0x${floatToBits(value).toString(16)}u)`;
}

/** A literal without a suffix becomes an `f32` or an `i32` when it meets a run-time value or a declaration. */
export function scalarLiteral(w: Writer, scalar: ScalarKind, value: Scalar): string {
  switch (scalar) {
    case 'int':
      return value === -0x80000000 ? 'i32(-2147483648)' : `${value}`;
    case 'uint':
      return value > 0xffff ? `0x${value.toString(16)}u` : `${value}u`;
    case 'bool':
      return value ? 'true' : 'false';
    case 'float16_t':
      return Number.isFinite(value) ? `${floatLiteral(Number(value))}h` : `f16(${nonFinite(w, Number(value))})`;
    default:
      // Other widths have been lowered or refused.
      return Number.isFinite(value) ? floatLiteral(Number(value)) : nonFinite(w, Number(value));
  }
}

function isFilledWith(value: Scalar, values: readonly Scalar[], start: number, end: number): boolean {
  for (let i = start; i < end; i++) if (!Object.is(values[i], value)) return false;
  return true;
}

/** The constant of this type whose scalars begin at `start`. */
export function constant(w: Writer, type: Type, values: readonly Scalar[], start = 0): string {
  if (type.kind === 'scalar') return scalarLiteral(w, type.scalar, values[start]);
  const name = typeName(w, type);
  const end = start + type.components;
  if (type.kind === 'vector' && isFilledWith(values[start], values, start, end))
    return `${name}(${scalarLiteral(w, type.scalar, values[start])})`;
  const parts: string[] = [];
  if (!isFilledWith(0, values, start, end)) {
    for (let i = 0, next = start; i < childCount(type); i++) {
      const child = childType(type, i);
      parts.push(constant(w, child, values, next));
      next += child.components;
    }
  }
  return `${name}(${parts.join(', ')})`;
}
