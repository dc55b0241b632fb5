export const TEXTURE_SIZE = 256;

export type Dimension = '2d' | 'cube' | '3d' | '2d-array';

const DIMENSIONS = new Map<string, Dimension>([
  ['2D', '2d'],
  ['Cube', 'cube'],
  ['3D', '3d'],
  ['2DArray', '2d-array'],
]);

/** RGBA bytes of a chequerboard. Each layer or face has its own tint, and it looks different when it is flipped. */
function chequerboard(layer: number): Uint8Array<ArrayBuffer> {
  const pixels = new Uint8Array(TEXTURE_SIZE * TEXTURE_SIZE * 4);
  for (let y = 0; y < TEXTURE_SIZE; y++) {
    for (let x = 0; x < TEXTURE_SIZE; x++) {
      const isPale = ((x >> 5) + (y >> 5)) % 2 === 0;
      const color = isPale ? [244, 232, 210 - 30 * layer] : [225 - 35 * layer, 96 + y / 6, 56 + x / 8 + 30 * layer];
      pixels.set([...color, 255], (y * TEXTURE_SIZE + x) * 4);
    }
  }
  return pixels;
}

const made: Uint8Array<ArrayBuffer>[] = [];

/** What the preview puts in a sampler of this type. */
export function layersOf(type: string): { dimension: Dimension; layers: Uint8Array<ArrayBuffer>[] } {
  const dimension = DIMENSIONS.get(type.replace(/^(sampler|texture)/, ''));
  if (!dimension) throw new Error(`The preview has no texture for a ${type}.`);
  const count = dimension === '2d' ? 1 : 6;
  while (made.length < count) made.push(chequerboard(made.length));
  return { dimension, layers: made.slice(0, count) };
}
