import { childCount, childType, isScalarOrVector, type NumericType, type Qualifiers, type Type } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '../../ir/nir';
import { varyingsOf } from './interface';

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

/** Returns the location after the last piece. */
function addPieces(pieces: Piece[], part: Omit<Piece, 'type'>, type: Type): number {
  if (isScalarOrVector(type)) {
    pieces.push({ type, ...part });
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
  for (const variable of varyingsOf(shader, mode)) {
    const { name, location, qualifiers } = variable;
    const component = Math.max(variable.component, 0);
    addPieces(pieces, { variable, path: [], name, location, component, qualifiers }, variable.type);
  }
  return pieces;
}
