import type { TextureType, Variable } from '@tepui/glsl-ir';
import type { Texture } from '../job/job';
import { directionOf, extentOf } from '../model/texels';
import { type Random, randomFor, times } from './random';

/** `bytes` is what pictures are drawn with. `floats` also has values below 0 and above 1. */
export type Palette = 'bytes' | 'floats';

/** One channel of the texel at a point of the unit cube. */
type Pattern = (channel: number, x: number, y: number, z: number, level: number) => number;

const [WIDTH, HEIGHT, LAYERS] = [16, 8, 4];

/** Smooth, so that a coordinate's last bits do not matter, and unlike in each direction, channel and level. */
function waves(middle: number, amplitude: number): (random: Random) => Pattern {
  return (random) => {
    const phases = times(8, () => random(0, 2 * Math.PI));
    return (channel, x, y, z, level) =>
      middle +
      (amplitude / 2) *
        (Math.sin(2 * Math.PI * x + phases[channel] + 3 * z) +
          Math.sin(2 * Math.PI * y + phases[channel + 4] + 0.7 * level));
  };
}

/** For what looks for edges, or tests a texel for 0 or 1. */
function patches(random: Random): Pattern {
  const wave = waves(0, 1)(random);
  return (...point) => Number(wave(...point) > 0);
}

/** Every four texels are the columns of a matrix near the identity. */
function matrices(): Pattern {
  return (channel, x, y) => (Math.floor(x * WIDTH) % 4 === channel ? 1 : channel === 3 ? 0 : 0.03 * (x + y));
}

/** For texels that are offsets or indices, which may be in range only at 0. */
function cleared(): Pattern {
  return () => 0;
}

/** The common kind comes several times, so that two samplers seldom hold the same. */
const PATTERNS = [
  ...times(5, () => waves(0.52, 0.45)),
  waves(0.1, 0.09),
  waves(0.9, 0.09),
  waves(0, 1),
  waves(2, 1.9),
  patches,
  matrices,
  cleared,
];

/** They differ, so that a look-up through another texture's sampler shows. */
const WRAPS = ['repeat', 'mirror', 'repeat', 'clamp'] as const;

export const TEXTURE_VARIANTS = PATTERNS.length;

function generate(type: TextureType, variant: number, palette: Palette, wrap: Texture['wrap']): Texture {
  const pattern = PATTERNS[variant](randomFor(`${type.name} ${variant}`));
  const isInteger = type.texel !== 'float';
  const isCube = type.dimension === 'Cube';
  const isFloat = palette === 'floats' && !isInteger && !type.shadow;
  const size = isCube ? [HEIGHT, HEIGHT, 6] : [WIDTH, HEIGHT, type.dimension === '3D' || type.arrayed ? LAYERS : 1];
  const channels = type.shadow ? 1 : 4;
  const store = (value: number): number => {
    if (isInteger) return Math.floor(4 * (type.texel === 'uint' ? Math.abs(value) : value));
    return isFloat ? Math.fround(value) : Math.round(255 * Math.min(Math.max(value, 0), 1)) / 255;
  };
  const levels = times(isInteger ? 1 : Math.log2(size[0]) + 1, (level) => {
    const [width, height, depth] = extentOf(type, { size }, level);
    return times(width * height * depth * channels, (i) => {
      const texel = Math.floor(i / channels);
      const [s, t] = [((texel % width) + 0.5) / width, ((Math.floor(texel / width) % height) + 0.5) / height];
      const layer = Math.floor(texel / (width * height));
      // A cube is filled by direction, so that it is smooth across its edges too.
      const [x, y, z] = isCube ? directionOf(layer, s, t).map((along) => along / 4) : [s, t, layer / depth];
      return store(pattern(i % channels, x, y, z, level));
    });
  });
  return {
    size,
    levels,
    filter: isInteger ? 'nearest' : 'linear',
    wrap,
    ...(isFloat && { format: 'rgba32f' }),
  };
}

const made = new Map<string, Texture>();

/** Jobs share these, which also keeps them small on the way to the browser. */
export function textureFor(type: TextureType, owner: Variable, variant: number, palette: Palette): Texture {
  // In WGSL the elements of a long array share a sampler.
  const wrap = owner.type.kind === 'array' ? 'repeat' : WRAPS[variant % WRAPS.length];
  const key = `${type.name} ${variant} ${palette} ${wrap}`;
  const texture = made.get(key) ?? generate(type, variant, palette, wrap);
  made.set(key, texture);
  return texture;
}
