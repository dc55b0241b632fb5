import { textureKind } from '../drivers/gl/textures';
import type { Texture } from '../job/job';
import { type Random, times } from './random';

export const TEXTURE_SIZE = 16;
const LAYERS = 4;

/** One channel of the texel at a point of the unit cube. */
type Pattern = (channel: number, x: number, y: number, z: number, level: number) => number;

/** Smooth, so that a coordinate's last bits do not matter, and unlike in each direction, channel and level. */
function waves(random: Random): Pattern {
  const phases = times(8, () => random(0, 2 * Math.PI));
  return (channel, x, y, z, level) => {
    const wave =
      Math.sin(2 * Math.PI * x + phases[channel] + 3 * z) +
      Math.sin(2 * Math.PI * y + phases[channel + 4] + 0.7 * level);
    return channel === 3 ? 0.8 + 0.09 * wave : 0.55 + 0.2 * wave;
  };
}

/** Every four texels are the columns of a matrix that changes little. */
const matrices: Pattern = (channel, x, y) =>
  Math.floor(x * TEXTURE_SIZE) % 4 === channel ? 1 : channel === 3 ? 0 : 0.03 * (x + y);

export function generateTexture(name: string, type: string, random: Random): Texture {
  const { dimension, sampleType } = textureKind(type);
  const isInteger = sampleType === 'sint' || sampleType === 'uint';
  const holdsMatrices = /bone|batchingTexture/i.test(name);
  const pattern = holdsMatrices ? matrices : waves(random);
  const channels = sampleType === 'depth' ? 1 : 4;
  const depth = dimension === '2d' ? 1 : dimension === 'cube' ? 6 : LAYERS;
  const levelCount = isInteger || holdsMatrices ? 1 : Math.log2(TEXTURE_SIZE) + 1;
  const levels = Array.from({ length: levelCount }, (_, level) => {
    const size = TEXTURE_SIZE >> level;
    const layers = dimension === '3d' ? Math.max(1, depth >> level) : depth;
    return times(size * size * layers * channels, (i) => {
      const texel = Math.floor(i / channels);
      const [x, y, z] = [texel % size, Math.floor(texel / size) % size, Math.floor(texel / size ** 2)];
      const value = pattern(i % channels, (x + 0.5) / size, (y + 0.5) / size, z / layers, level);
      return isInteger ? Math.floor(4 * value) : Math.round(255 * value) / 255;
    });
  });
  return {
    size: [TEXTURE_SIZE, TEXTURE_SIZE, depth],
    levels,
    filter: levelCount > 1 ? 'linear' : 'nearest',
    wrap: 'repeat',
  };
}
