/** Filtered lookups (GLSL 4.60 §8.9.2). A function's name lists its features: `textureProjLodOffset`. */

import { axisCount, FLOAT, numericType, type TextureType } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { any, withExtension } from '@tepui/glsl-parser';
import { DERIVATIVES, DESKTOP, SINCE_130 } from '@tepui/glsl-parser/conditions';
import type { Row, Table } from '../row';
import { coordinateCount, hasLevels, shapeAvailability, texelType } from './shape';
import { type Arguments, forEachType, type TextureFunction, textureRow } from './texture-row';

export interface Lookup {
  readonly projection: '' | 'Proj';
  readonly level: '' | 'Lod' | 'Grad';
  readonly offset: '' | 'Offset';
}

export function everyLookup(): Lookup[] {
  return (['', 'Proj'] as const).flatMap((projection) =>
    (['', 'Lod', 'Grad'] as const).flatMap((level) =>
      (['', 'Offset'] as const).map((offset) => ({ projection, level, offset })),
    ),
  );
}

function nameOf({ projection, level, offset }: Lookup): string {
  return `texture${projection}${level}${offset}`;
}

function supports(type: TextureType, { projection, level, offset }: Lookup): boolean {
  const { dimension, arrayed } = type;
  if (type.multisampled || dimension === 'Buffer') return false;
  if (dimension === 'External') return !level && !offset;
  if (dimension === 'Cube' && (projection || offset || (level === 'Grad' && arrayed && type.shadow))) return false;
  return !(projection && arrayed) && (level !== 'Lod' || hasLevels(type));
}

/** A comparator is never before the third component, and a divisor may always be in the fourth. */
function coordinateSizes(type: TextureType, { projection }: Lookup): number[] {
  const count = coordinateCount(type);
  if (!projection) return [type.shadow ? Math.max(count, 2) + 1 : count];
  return type.shadow || count === 3 ? [4] : [count + 1, 4];
}

/** The overloads of one lookup for one type, each with and without a bias where it can take one. */
export function lookupRows(type: TextureType, lookup: Lookup, ...conditions: Availability[]): Row[] {
  if (!supports(type, lookup)) return [];
  const { projection, level, offset } = lookup;
  const fn: TextureFunction = { operation: nameOf(lookup), action: 'sample', projective: projection !== '' };
  const returns = type.shadow ? FLOAT : texelType(type);
  const gradient = level === 'Grad' && numericType('float', axisCount(type));

  // Core GLSL gives few ways to choose the level of a shadow texture whose coordinate fills a `vec4`.
  const shadowLod = withExtension('GL_EXT_texture_shadow_lod');
  const isFull = type.shadow && coordinateCount(type) >= 3;
  const needs = [...conditions];
  if (isFull && level === 'Lod') needs.push(shadowLod);
  if (isFull && !level && offset) needs.push(any(DESKTOP, shadowLod));
  const biasNeeds = isFull && type.arrayed ? [shadowLod, DERIVATIVES] : [DERIVATIVES];

  return coordinateSizes(type, lookup).flatMap((size) => {
    const args: Arguments = {
      coordinate: numericType('float', Math.min(size, 4)),
      comparator: size > 4 && FLOAT,
      lod: level === 'Lod' && FLOAT,
      ddx: gradient,
      ddy: gradient,
      offset: offset !== '' && numericType('int', axisCount(type)),
    };
    const rows = [textureRow(fn, type, returns, args, ...needs)];
    if (!level && hasLevels(type))
      rows.push(textureRow(fn, type, returns, { ...args, bias: FLOAT }, ...needs, ...biasNeeds));
    return rows;
  });
}

export function defineSampling({ defer }: Table): void {
  for (const lookup of everyLookup()) {
    defer(nameOf(lookup), () =>
      forEachType(['sampler'], (type) => lookupRows(type, lookup, SINCE_130, shapeAvailability(type))),
    );
  }
}
