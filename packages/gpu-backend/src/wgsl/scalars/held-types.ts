/**
 * How WGSL holds the scalars that it lacks. An integer of 8 or 16 bits is the same number in 32, and so is a half
 * without `f16`. A 64-bit integer is a `uvec2` with the low word first, and a vector of them is an array of those.
 */

import { getOrMake } from '@tepui/base';
import {
  arrayOf,
  childCount,
  childType,
  type Field,
  holds,
  is64Bit,
  isNumeric,
  isSizedScalar,
  numericType,
  type Scalar,
  type Type,
  UNSET,
  UVEC2,
  widenedScalar,
  withBase,
  withFields,
  withoutArrays,
} from '@tepui/glsl-ir';
import { type Const, createConst } from '@tepui/nir';

export const isSized = (type: Type): boolean => isNumeric(type) && isSizedScalar(type.scalar);

export const isLong = (type: Type): boolean => isSized(type) && is64Bit(type);

/** Appends the held form of the constant whose scalars begin at `start`. */
function flatten(type: Type, values: readonly Scalar[], start: number, into: Scalar[]): void {
  if (type.kind === 'scalar') {
    if (!isLong(type)) into.push(values[start]);
    else for (const bit of [0n, 32n]) into.push(Number(BigInt.asUintN(32, BigInt(values[start]) >> bit)));
    return;
  }
  for (let i = 0, next = start; i < childCount(type); i++) {
    const child = childType(type, i);
    flatten(child, values, next, into);
    next += child.components;
  }
}

export class HeldTypes {
  private readonly known = new Map<Type, Type>();

  constructor(private readonly keepsHalves: boolean) {}

  /** The same type if WGSL has all of it. */
  of(type: Type): Type {
    return getOrMake(this.known, type, () => {
      if (type.kind === 'array') return withBase(type, this.of(withoutArrays(type)));
      if (type.kind === 'struct')
        return withFields(
          type,
          type.fields.map((field) => this.member(field)),
        );
      if (!isNumeric(type) || !isSized(type) || (this.keepsHalves && type.scalar === 'float16_t')) return type;
      if (isLong(type)) return type.rows === 1 ? UVEC2 : arrayOf(UVEC2, type.rows);
      return numericType(widenedScalar(type.scalar), type.rows, type.columns);
    });
  }

  /** Nothing can see the offsets in a shared block, and they leave no room for wider scalars. */
  private member(field: Field): Field {
    return { ...field, type: this.of(field.type), qualifiers: { ...field.qualifiers, offset: UNSET } };
  }

  changes(type: Type): boolean {
    return this.of(type) !== type;
  }

  constant(value: Const): Const {
    if (!this.changes(value.type)) return value;
    if (!holds(value.type, isLong)) return createConst(this.of(value.type), value.data);
    const words: Scalar[] = [];
    flatten(value.type, value.data, 0, words);
    return createConst(this.of(value.type), words);
  }
}
