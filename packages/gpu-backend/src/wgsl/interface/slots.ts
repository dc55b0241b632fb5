/** WGSL passes one scalar or vector at each location. A slot is that vector, made of pieces of GLSL's variables. */

import { childCount, childType, type NumericType, type Qualifiers, type Type, UNSET } from '@tepui/glsl-ir';
import { isScalarOrVector } from '@tepui/glsl-ir/internal';
import type { NirShader, NirVariable } from '@tepui/nir';

/** A scalar or a vector inside an input or an output. */
export interface Piece {
  readonly variable: NirVariable;
  readonly path: readonly number[];
  readonly name: string;
  readonly type: NumericType;
  readonly location: number;
  readonly component: number;
  readonly qualifiers: Qualifiers;
}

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

/** Returns the location after the last piece. */
function addPieces(pieces: Piece[], part: Omit<Piece, 'type'>, type: Type): number {
  if (isScalarOrVector(type)) {
    pieces.push({ ...part, type });
    return part.location + 1;
  }
  let { location } = part;

  for (let i = 0; i < childCount(type); i++) {
    const field = type.kind === 'struct' ? type.fields[i] : undefined;
    const name = [part.name, field?.name ?? i].filter((word) => word !== '').join('_');
    let inner = { ...part, path: [...part.path, i], name, location };
    if (field && type.kind === 'struct' && type.isBlock) {
      const placed =
        part.variable.memberLocations.length > 0
          ? part.variable.memberLocations[i] + part.location - part.variable.location
          : location;
      inner = {
        ...inner,
        location: placed,
        component: Math.max(field.qualifiers.component, 0),
        qualifiers: field.qualifiers,
      };
    }
    location = addPieces(pieces, inner, childType(type, i));
  }
  return location;
}

export function piecesOf(shader: NirShader, mode: 'in' | 'out'): Piece[] {
  const pieces: Piece[] = [];
  for (const variable of shader.globals) {
    if (variable.mode === mode && !variable.builtin && variable.location !== UNSET)
      addPieces(
        pieces,
        {
          variable,
          path: [],
          name: variable.name,
          location: variable.location,
          component: Math.max(variable.component, 0),
          qualifiers: variable.qualifiers,
        },
        variable.type,
      );
  }
  return pieces;
}

/** Merges the pieces at each location. The last piece says how the slot is interpolated. */
export function slotsOf(pieces: readonly Piece[]): Map<number, Slot> {
  const slots = new Map<number, Slot>();
  for (const piece of pieces) {
    const index = Math.max(piece.variable.index, 0);
    const slot = slots.get(slotKey(piece)) ?? {
      location: piece.location,
      index,
      scalar: piece.type.scalar,
      rows: 0,
      qualifiers: piece.qualifiers,
    };
    // A separable stage has no other side to look at, so the linker's count stands in for it.
    slot.rows = Math.max(slot.rows, piece.component + piece.type.rows, Math.min(piece.variable.numPackedComponents, 4));
    slot.qualifiers = piece.qualifiers;
    slots.set(slotKey(piece), slot);
  }
  // WGSL takes a second source for blending only beside a first.
  const second = slots.get(1);
  if (second && !slots.has(0)) slots.set(0, { ...second, index: 0 });
  return slots;
}
