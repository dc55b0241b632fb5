import { axisCount, INT, numericType, type TextureType, VEC2 } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { all, NEVER, since, withExtension } from '@tepui/glsl-parser';
import { DERIVATIVES, SINCE_130 } from '@tepui/glsl-parser/conditions';
import { SAMPLE_COUNTS } from '../predicates';
import type { Row, Table } from '../row';
import { hasLevels, samplerlessAvailability, shapeAvailability, sizeType } from './shape';
import { forEachType, textureRow } from './texture-row';

export function sizeRows(type: TextureType, available?: Availability): Row[] {
  const args = { lod: hasLevels(type) && INT };
  return [
    textureRow(
      { operation: 'textureSize', action: 'size' },
      type,
      sizeType(type),
      args,
      available ?? all(SINCE_130, samplerlessAvailability(type)),
    ),
  ];
}

function levelsRows(type: TextureType): Row[] {
  if (!hasLevels(type)) return [];
  const available = since(430, NEVER, 'GL_ARB_texture_query_levels');
  return [
    textureRow(
      { operation: 'textureQueryLevels', action: 'levels' },
      type,
      INT,
      {},
      available,
      samplerlessAvailability(type),
    ),
  ];
}

function samplesRows(type: TextureType): Row[] {
  if (!type.multisampled) return [];
  return [
    textureRow(
      { operation: 'textureSamples', action: 'samples' },
      type,
      INT,
      {},
      SAMPLE_COUNTS,
      samplerlessAvailability(type),
    ),
  ];
}

function lodRows(type: TextureType, available: Availability): Row[] {
  if (!hasLevels(type)) return [];
  const args = { coordinate: numericType('float', axisCount(type)) };
  return [
    textureRow(
      { operation: 'textureQueryLod', action: 'query-lod' },
      type,
      VEC2,
      args,
      available,
      DERIVATIVES,
      shapeAvailability(type),
    ),
  ];
}

/** GLSL 4.60 §8.9.1. */
export function defineSizeQuery({ defer }: Table): void {
  defer('textureSize', () => forEachType(['sampler', 'texture'], sizeRows));
}

export function defineLaterQueries({ defer }: Table): void {
  defer('textureQueryLevels', () => forEachType(['sampler', 'texture'], levelsRows));
  defer('textureSamples', () => forEachType(['sampler', 'texture'], samplesRows));
  const extension = 'GL_ARB_texture_query_lod';
  defer('textureQueryLod', () => forEachType(['sampler'], (type) => lodRows(type, since(400, NEVER, extension))));
  defer('textureQueryLOD', () => forEachType(['sampler'], (type) => lodRows(type, withExtension(extension))));
}
