/** Access by whole coordinates. Outside the texture, a read gives zeros and a write does nothing, as in WebGL. */
import { LOOKUP } from '../manifest';
import { addTexel, clearTexel } from './sample';
import type { BoundTexture, Level } from './texture';

function contains(level: Level | undefined, x: number, y: number, z: number): level is Level {
  return level !== undefined && x >= 0 && x < level.width && y >= 0 && y < level.height && z >= 0 && z < level.depth;
}

/** Says whether there is such a texel. */
export function fetch(io: Float64Array, texture: BoundTexture, x: number, y: number, z: number, lod: number): boolean {
  const level = texture.levels[lod];
  clearTexel(io, Number(texture.levels.length === 0 || texture.channels < 4));
  if (!contains(level, x, y, z)) return false;
  addTexel(io, texture, level, x, y, z, 1);
  return true;
}

export function storeTexel(
  io: Float64Array,
  { levels, channels }: BoundTexture,
  x: number,
  y: number,
  z: number,
): void {
  const [level] = levels;
  if (!contains(level, x, y, z)) return;
  const { data, width, height, scale } = level;
  for (let i = 0; i < channels; i++) {
    const value = io[LOOKUP.texel + i];
    data[((z * height + y) * width + x) * channels + i] =
      scale > 1 ? Math.round(Math.min(Math.max(value, 0), 1) * scale) : value;
  }
}

export function measure(io: Float64Array, { levels, shape }: BoundTexture, lod: number): void {
  clearTexel(io, 0);
  const level = levels[lod];
  if (!level) return;
  io[LOOKUP.texel] = level.width;
  io[LOOKUP.texel + 1] = shape.axes === 1 ? level.depth : level.height;
  io[LOOKUP.texel + 2] = shape.isCube ? level.depth / 6 : level.depth;
}
