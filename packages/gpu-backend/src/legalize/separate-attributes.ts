import { times } from '@tepui/base';
import { isNumeric, locationCount, type ScalarKind, withoutArrays, wordsPerScalar } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';

/** The components that an attribute takes in each of its locations, as bits. */
function componentMask({ type, component }: NirVariable): number {
  const base = withoutArrays(type);
  const width = isNumeric(base) ? base.rows * wordsPerScalar(base) : 4;
  return (((1 << width) - 1) << Math.max(component, 0)) & 15;
}

/**
 * Desktop GL lets attributes alias one another, and gives a `dvec3` or a `dvec4` one location where the targets give it
 * two. An attribute that would overlap an earlier one, or share a location with another kind of scalar, moves above them all.
 */
export function separateAttributes(shader: NirShader): void {
  if (shader.stage !== 'vertex' || shader.language.es) return;
  const attributes = shader.globals.filter(({ mode, builtin }) => mode === 'in' && !builtin);
  const locationsOf = ({ location, type }: NirVariable): number[] => times(locationCount(type), (i) => location + i);
  const taken: number[] = [];
  const scalars: ScalarKind[] = [];
  const overlapping: NirVariable[] = [];
  for (const attribute of attributes.sort((a, b) => a.location - b.location)) {
    const mask = componentMask(attribute);
    const locations = locationsOf(attribute);
    const base = withoutArrays(attribute.type);
    // What else an attribute can be is a buffer reference, which is fed as a `uvec2`.
    const scalar = isNumeric(base) ? base.scalar : 'uint';
    if (locations.some((location) => taken[location] & mask || (scalars[location] ?? scalar) !== scalar)) {
      overlapping.push(attribute);
      continue;
    }
    for (const location of locations) {
      taken[location] |= mask;
      scalars[location] = scalar;
    }
  }
  let next = taken.length;
  for (const attribute of overlapping) {
    attribute.location = next;
    next += locationCount(attribute.type);
  }
}
