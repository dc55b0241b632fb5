/** Inputs in which no two places are alike, so that reading the wrong one shows. */
import type { Texture } from '../index';
import { randomFor, times } from '../inputs/random';

const RANGES = { color: [0.05, 1, 255], depth: [0.05, 0.95, 255], int: [-99, 99, 1], uint: [1, 99, 1] } as const;

interface Noise extends Omit<Texture, 'size' | 'levels'> {
  readonly kind?: keyof typeof RANGES;
  /** Whether the third size is a depth, which shrinks from level to level, and not a number of layers. */
  readonly volume?: boolean;
  /** Defaults to true. */
  readonly mipmaps?: boolean;
}

export function noise(seed: string, size: readonly number[], options: Noise = {}): Texture {
  const { kind = 'color', volume = false, mipmaps = true, ...state } = options;
  const [low, high, steps] = RANGES[kind];
  const [width, height = 1, depth = 1] = size;
  const random = randomFor(seed);
  const levelCount = mipmaps ? Math.floor(Math.log2(Math.max(width, height, volume ? depth : 1))) + 1 : 1;
  const levels = Array.from({ length: levelCount }, (_, level) => {
    const texels = (width >> level || 1) * (height >> level || 1) * (volume ? depth >> level || 1 : depth);
    return times(texels * (kind === 'depth' ? 1 : 4), () => Math.round(random(low, high) * steps) / steps);
  });
  return { size, levels, wrap: 'repeat', ...state };
}

/** Whole numbers that count up from `first`. */
export function counting(length: number, first = 1): number[] {
  return times(length, (i) => first + i);
}
