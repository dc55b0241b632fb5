/** WGSL passes one scalar or vector at each location. A slot is that vector, made of pieces of GLSL's variables. */

import type { NumericType, Qualifiers } from '@tepui/glsl-ir';
import type { Piece } from '@tepui/nir';

export interface Slot {
  readonly location: number;
  /** 1 for the second source of dual-source blending. */
  readonly index: number;
  readonly scalar: NumericType['scalar'];
  rows: number;
  qualifiers: Qualifiers;
}

export function slotKey(piece: Piece): number {
  return piece.location * 2 + Math.max(piece.variable.index, 0);
}

/** Merges the pieces at each location. The last piece says how the slot is interpolated. */
export function slotsOf(pieces: readonly Piece[]): Map<number, Slot> {
  const slots = new Map<number, Slot>();
  for (const piece of pieces) {
    const { location, qualifiers, type, component, variable } = piece;
    const index = Math.max(variable.index, 0);
    const slot = slots.get(slotKey(piece)) ?? { location, index, scalar: type.scalar, rows: 0, qualifiers };
    // A separable stage has no other side to look at, so the linker's count stands in for it.
    slot.rows = Math.max(slot.rows, component + type.rows, Math.min(variable.numPackedComponents, 4));
    slot.qualifiers = qualifiers;
    slots.set(slotKey(piece), slot);
  }
  // WGSL takes a second source for blending only beside a first.
  const second = slots.get(1);
  if (second && !slots.has(0)) slots.set(0, { ...second, index: 0 });
  return slots;
}
