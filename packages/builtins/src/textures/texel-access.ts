/** The lookups that do not filter: fetches (GLSL 4.60 §8.9.2), gathers (§8.9.4) and subpass loads (§8.18). */

import { arrayOf, axisCount, FLOAT, INT, IVEC2, numericType, type TextureType } from '@tepui/glsl-ir';
import { type Availability, all, since } from '@tepui/glsl-parser';
import { GPU_SHADER_5, GPU_SHADER_5_OR_310, IN_FRAGMENT, SINCE_130, VULKAN } from '@tepui/glsl-parser/conditions';
import { impure, type Row, type Table, when } from '../row';
import { coordinateCount, hasLevels, samplerlessAvailability, shapeAvailability, texelType } from './shape';
import { type Arguments, forEachType, type TextureFunction, textureRow } from './texture-row';

export function fetchRows(type: TextureType, operation: string, hasOffset: boolean, available?: Availability): Row[] {
  if (type.shadow || type.dimension === 'Cube') return [];
  if (hasOffset && (type.multisampled || type.dimension === 'Buffer')) return [];
  const args: Arguments = {
    coordinate: numericType('int', coordinateCount(type)),
    lod: hasLevels(type) && INT,
    sample: type.multisampled && INT,
    offset: hasOffset && numericType('int', axisCount(type)),
  };
  const needs = available ?? all(SINCE_130, samplerlessAvailability(type));
  return [textureRow({ operation, action: 'fetch' }, type, texelType(type), args, needs)];
}

/** By what ends their names. */
export const GATHERS: Readonly<Record<string, Arguments>> = {
  '': {},
  Offset: { offset: IVEC2 },
  Offsets: { offsets: /* @__PURE__ */ arrayOf(IVEC2, 4) },
};

export function gatherRows(type: TextureType, operation: string, offsets: Arguments): Row[] {
  const { dimension, shadow } = type;
  const isFlat = dimension === '2D' || dimension === 'Rect';
  if (type.multisampled || !(isFlat || (dimension === 'Cube' && !offsets.offset && !offsets.offsets))) return [];
  const fn: TextureFunction = { operation, action: 'gather' };
  const args: Arguments = {
    coordinate: numericType('float', coordinateCount(type)),
    comparator: shadow && FLOAT,
    ...offsets,
  };
  const full = offsets.offsets ? GPU_SHADER_5 : GPU_SHADER_5_OR_310;
  const isBasic = !shadow && dimension !== 'Rect' && !offsets.offsets;
  const basic = isBasic ? since(400, 310, 'GL_ARB_texture_gather', 'GL_ARB_gpu_shader5') : full;
  const shape = shapeAvailability(type);
  const rows = [textureRow(fn, type, texelType(type), args, basic, shape)];
  if (!shadow) rows.push(textureRow(fn, type, texelType(type), { ...args, component: INT }, full, shape));
  return rows;
}

function subpassRow(type: TextureType): Row {
  const parameters = type.multisampled ? [type, INT] : [type];
  return { ...impure, precision: 'first', returns: texelType(type), parameters, families: when(VULKAN, IN_FRAGMENT) };
}

export function defineFetches({ defer }: Table): void {
  for (const name of ['texelFetch', 'texelFetchOffset']) {
    defer(name, () => forEachType(['sampler', 'texture'], (type) => fetchRows(type, name, name !== 'texelFetch')));
  }
}

export function defineLaterTexelAccess({ defer }: Table): void {
  for (const [suffix, offsets] of Object.entries(GATHERS)) {
    const name = `textureGather${suffix}`;
    defer(name, () => forEachType(['sampler'], (type) => gatherRows(type, name, offsets)));
  }
  defer('subpassLoad', () => forEachType(['subpass'], (type) => [subpassRow(type)]));
}
