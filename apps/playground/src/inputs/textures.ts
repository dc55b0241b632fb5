export const TEXTURE_SIZE = 512;

/** RGBA bytes of a square, from the row at t = 0. */
export type Pixels = Uint8Array<ArrayBuffer>;

export type Dimension = '2d' | 'cube' | '3d' | '2d-array';

const DIMENSIONS = new Map<string, Dimension>([
  ['2D', '2d'],
  ['Cube', 'cube'],
  ['3D', '3d'],
  ['2DArray', '2d-array'],
]);

/** Each sampler, layer or face has its own tint, and it looks different when it is flipped. */
function chequerboard(layer: number): Pixels {
  const pixels = new Uint8Array(TEXTURE_SIZE * TEXTURE_SIZE * 4);
  for (let y = 0; y < TEXTURE_SIZE; y++) {
    for (let x = 0; x < TEXTURE_SIZE; x++) {
      const isPale = ((x >> 6) + (y >> 6)) % 2 === 0;
      const color = isPale ? [244, 232, 210 - 30 * layer] : [225 - 35 * layer, 96 + y / 12, 56 + x / 16 + 30 * layer];
      pixels.set([...color, 255], (y * TEXTURE_SIZE + x) * 4);
    }
  }
  return pixels;
}

const TINTS = 6;
const made = new Map<number, Pixels>();

function tinted(tint: number): Pixels {
  const pixels = made.get(tint) ?? chequerboard(tint);
  made.set(tint, pixels);
  return pixels;
}

export interface Texture {
  readonly dimension: Dimension;
  readonly layers: readonly Pixels[];
}

/** What the preview puts in the sampler at `index`, which is of this type. */
export function layersOf(type: string, index: number, image: Pixels | undefined): Texture {
  const dimension = DIMENSIONS.get(type.replace(/^(sampler|texture)/, ''));
  if (!dimension) throw new Error(`The preview has no texture for a ${type}.`);
  const length = dimension === '2d' ? 1 : 6;
  return { dimension, layers: Array.from({ length }, (_, layer) => image ?? tinted((index + layer) % TINTS)) };
}

/** Stretched to the square, and with its bottom row first, as Shadertoy and most engines load one. */
export async function readImage(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file);
  const context = new OffscreenCanvas(TEXTURE_SIZE, TEXTURE_SIZE).getContext('2d');
  if (!context) throw new Error('this browser has no canvas to read an image with');
  context.scale(1, -1);
  context.drawImage(bitmap, 0, -TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_SIZE);
  bitmap.close();
  return new Uint8Array(context.getImageData(0, 0, TEXTURE_SIZE, TEXTURE_SIZE).data.buffer);
}
