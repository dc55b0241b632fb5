import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import { readBytes } from '@tepui/shader-build/files/read';
import { imageSize } from 'image-size';
import { decode as decodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { isWithinLimits, SIZE_LIMITS, type Size } from '../draw-flags';
import { decodePng } from './decode-png';

/** Four bytes a pixel, from the top row. */
export interface Image extends Size {
  data: Uint8Array;
}

const DECODERS: ReadonlyMap<string | undefined, (bytes: Buffer) => Image> = new Map([
  ['png', decodePng],
  ['jpg', (bytes: Buffer): Image => decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 })],
]);

export function blankImage({ width, height }: Size): Image {
  return { width, height, data: new Uint8Array(4 * width * height) };
}

function headerOf(bytes: Uint8Array): (Size & { type?: string; orientation?: number }) | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/** By Exif's orientation: whether columns and rows are stored backwards, and whether they are swapped. */
const ORIENTATIONS: Readonly<Record<number, readonly [boolean, boolean, boolean] | undefined>> = {
  2: [true, false, false],
  3: [true, true, false],
  4: [false, true, false],
  5: [false, false, true],
  6: [false, true, true],
  7: [true, true, true],
  8: [true, false, true],
};

/** A camera stores its sensor's rows, and says how it was held. */
function upright(stored: Image, orientation = 1): Image {
  const turn = ORIENTATIONS[orientation];
  if (!turn) return stored;
  const [flipsX, flipsY, swaps] = turn;
  const { width, height, data } = stored;
  const image = blankImage(swaps ? { width: height, height: width } : stored);
  for (let from = 0; from < data.length; from++) {
    const [column, row] = [(from >> 2) % width, Math.floor((from >> 2) / width)];
    const [x, y] = [flipsX ? width - 1 - column : column, flipsY ? height - 1 - row : row];
    image.data[4 * (swaps ? x * height + y : y * width + x) + (from & 3)] = data[from];
  }
  return image;
}

/** The size is checked before anything is unpacked. */
export function readImage(path: string): Image {
  const bytes = readBytes(path);
  const header = headerOf(bytes);
  const decode = DECODERS.get(header?.type);
  if (!header || !decode) throw new InputError(`cannot read '${path}': it is neither a PNG nor a JPEG`);
  if (!isWithinLimits(header))
    throw new InputError(`'${path}' is ${header.width}x${header.height}, and a picture has ${SIZE_LIMITS}`);
  try {
    const { width, height, data } = decode(Buffer.from(bytes));
    return upright({ width, height, data }, header.orientation);
  } catch (error) {
    throw new InputError(`cannot read '${path}': it is damaged (${reasonOf(error)})`);
  }
}

export function encodePng({ width, height, data }: Image): Uint8Array {
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(data) }));
}
