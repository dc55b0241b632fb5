/** The packing that WebGL holds uniforms and varyings to: GLSL ES 1.00 Appendix A.7, WebGL 1.0 section 6.24. */

import { sumOf } from '@tepui/base';
import { isNumeric, sumLeaves, type Type } from '@tepui/glsl-ir';

/** A rectangle in a grid that is four components wide. */
interface Item {
  readonly width: number;
  readonly rows: number;
}

function collectItems(type: Type, count: number, items: Item[]): void {
  if (type.kind === 'array' && type.element.kind === 'struct') {
    for (let i = 0; i < type.length; i++) collectItems(type.element, 1, items);
  } else if (type.kind === 'array') collectItems(type.element, count * type.length, items);
  else if (type.kind === 'struct') for (const field of type.fields) collectItems(field.type, count, items);
  else if (!isNumeric(type)) return;
  else if (type.kind !== 'matrix') items.push({ width: type.rows, rows: count });
  else {
    // A matrix packs as the square one that holds it, and a `mat2` takes two whole rows.
    const side = Math.max(type.rows, type.columns);
    items.push({ width: side === 3 ? 3 : 4, rows: side * count });
  }
}

/** The rows that a type takes when nothing shares them. Cheap, and usually enough to show that all fits. */
function unpackedRows(type: Type): number {
  return sumLeaves(type, (leaf) =>
    leaf.kind === 'matrix' ? Math.max(leaf.rows, leaf.columns) : Number(isNumeric(leaf)),
  );
}

export function fitsInVectors(types: readonly Type[], maxRows: number): boolean {
  if (sumOf(types, unpackedRows) <= maxRows) return true;
  if (sumOf(types, (type) => type.components) > maxRows * 4) return false;
  const items: Item[] = [];
  for (const type of types) collectItems(type, 1, items);
  items.sort((a, b) => b.width - a.width || b.rows - a.rows);

  // Items fill each column from its ends, so what is free in one is always a single run.
  const free = [maxRows, maxRows, maxRows, maxRows];
  for (const { width, rows } of items) {
    let first = 0;
    if (width === 2 && free[0] < rows) first = 2;
    else if (width === 1) {
      first = -1;
      for (let column = 0; column < 4; column++)
        if (free[column] >= rows && (first < 0 || free[column] < free[first])) first = column;
    }
    if (first < 0 || free[first] < rows) return false;
    for (let column = first; column < first + width; column++) free[column] -= rows;
  }
  return true;
}
