/** Gives a shader one variable for each slot, and copies between those and the variables that are not like a slot. */

import type { Position } from '@tepui/base';
import { appendTo, NO_POSITION } from '@tepui/base';
import { numericType, SCALARS } from '@tepui/glsl-ir';
import type { Builder, NirVariable, Value } from '@tepui/nir';
import { childPlace, filledConst, type Piece, piecesOf } from '@tepui/nir';
import { reshape, slice } from '../code/build';
import { type Module, refuse } from '../module';
import { type Slot, slotKey, slotsOf } from './slots';
import { addPort, internalize } from './variables';

/** Builds copies into `main`: of inputs at its start, and of outputs before each return. */
export type Copy = (b: Builder) => void;

export function interpolation(module: Module, slot: Pick<Slot, 'qualifiers' | 'scalar'>, pos: Position): string {
  const { interpolation: kind, sampling } = slot.qualifiers;
  const isCore = module.options.featureLevel !== 'compatibility';
  if (kind === 'flat' || SCALARS[slot.scalar].kind !== 'float')
    return isCore ? ' @interpolate(flat)' : ' @interpolate(flat, either)';
  if (!isCore && (kind === 'noperspective' || sampling === 'sample'))
    refuse(
      module.context,
      'unsupported-interpolation',
      "compatibility mode has no 'noperspective' or 'sample' interpolation",
      pos,
    );
  const name = kind === 'noperspective' ? 'linear' : 'perspective';
  if (sampling !== 'center') return ` @interpolate(${name}, ${sampling})`;
  return name === 'linear' ? ' @interpolate(linear)' : '';
}

function copyIn(port: NirVariable, pieces: readonly Piece[]): Copy {
  return (b) => {
    for (const piece of pieces) {
      const part = slice(b, b.load(port.place), piece.component, piece.type.rows);
      b.store(childPlace(b, piece.variable, piece.path), reshape(b, part, piece.type.scalar));
    }
  };
}

function copyOut(port: NirVariable, { scalar, rows }: Slot, pieces: readonly Piece[]): Copy {
  return (b) => {
    const parts: Value[] = [];
    for (let component = 0; component < rows; component += parts[parts.length - 1].type.components) {
      const piece = pieces.find((candidate) => candidate.component === component);
      if (piece) parts.push(reshape(b, b.load(childPlace(b, piece.variable, piece.path)), scalar));
      else parts.push(filledConst(numericType(scalar), 0));
    }
    b.store(port.place, b.construct(port.type, parts));
  };
}

export function lowerLocations(module: Module, mode: 'in' | 'out'): Copy[] {
  const isVarying = (module.shader.stage === 'vertex') === (mode === 'out');
  const all = piecesOf(module.shader, mode);
  const slots = isVarying ? module.varyings : slotsOf(all);
  const bySlot = new Map<number, Piece[]>();
  for (const piece of all) appendTo(bySlot, slotKey(piece), piece);
  const hasTwoSources = slots.has(1);

  const copies: Copy[] = [];
  const internal = new Set<NirVariable>();
  for (const [key, slot] of slots) {
    const pieces = bySlot.get(key) ?? [];
    // A vertex shader declares every varying, since WebGPU wants an output for each input.
    if (pieces.length === 0 && mode === 'in') continue;
    // WebGPU refuses an output with fewer components than its target, which GL allows.
    if (!isVarying && mode === 'out') slot.rows = 4;
    const type = numericType(slot.scalar, slot.rows);
    const extra = isVarying
      ? interpolation(module, slot, pieces[0]?.variable.pos ?? NO_POSITION)
      : hasTwoSources
        ? ` @blend_src(${slot.index})`
        : '';
    const text = `@location(${slot.location})${extra}`;
    if (pieces.length === 1 && pieces[0].variable.type === type) {
      module.attributes.set(pieces[0].variable, text);
      continue;
    }
    const name = pieces.length === 1 ? pieces[0].name : `location${slot.location}`;
    const port = addPort(module, mode, name, type, text);
    for (const piece of pieces) internal.add(piece.variable);
    if (pieces.length > 0) copies.push(mode === 'in' ? copyIn(port, pieces) : copyOut(port, slot, pieces));
  }
  for (const variable of internal) internalize(module, variable);
  return copies;
}
