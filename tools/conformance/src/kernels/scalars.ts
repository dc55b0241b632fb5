/** The scalars in the bytes of a buffer, found from its layout. */
import { builtinType, halfToBits, isNumeric, SCALARS, type ScalarInfo } from '@tepui/glsl-ir';
import type { BufferMember } from '@tepui/gpu-backend';

/** Calls `visit` with the offset of each of the member's scalars that lies within `size` bytes. */
export function forEachScalar(
  member: BufferMember,
  size: number,
  visit: (offset: number, scalar: ScalarInfo) => void,
): void {
  const type = builtinType(member.type);
  if (!type || !isNumeric(type)) return;
  const scalar = SCALARS[type.scalar];
  const bytes = scalar.width / 8;
  const [vectors, components] = member.rowMajor ? [type.rows, type.columns] : [type.columns, type.rows];
  const dimensions = [
    [member.topLevelArrayLength, member.topLevelArrayStride],
    [member.arrayLength, member.arrayStride],
    [vectors, member.matrixStride],
    [components, bytes],
  ];
  const descend = (start: number, depth: number): void => {
    const [length = 1, stride = 0] = dimensions[depth];
    for (let i = 0; (length === 0 || i < length) && start + i * stride + bytes <= size; i++)
      if (depth + 1 < dimensions.length) descend(start + i * stride, depth + 1);
      else visit(start + i * stride, scalar);
  };
  descend(member.offset, 0);
}

export function isRuntimeSized({ arrayLength, topLevelArrayLength }: BufferMember): boolean {
  return arrayLength === 0 || topLevelArrayLength === 0;
}

function halfOf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 31) return fraction ? Number.NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

export function readFloat(view: DataView, offset: number, width: number): number {
  if (width === 16) return halfOf(view.getUint16(offset, true));
  return width === 32 ? view.getFloat32(offset, true) : view.getFloat64(offset, true);
}

/** A float must be one that a half holds exactly, and an integer must not be negative. */
export function writeScalar(view: DataView, offset: number, { kind, width }: ScalarInfo, value: number): void {
  if (width === 8) view.setUint8(offset, value);
  else if (width === 16) view.setUint16(offset, kind === 'float' ? halfToBits(value) : value, true);
  else if (width === 32) view[kind === 'float' ? 'setFloat32' : 'setUint32'](offset, value, true);
  else if (kind === 'float') view.setFloat64(offset, value, true);
  else view.setBigUint64(offset, BigInt(value), true);
}
