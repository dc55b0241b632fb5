import { InputError, reasonOf } from '@tepui/shader-build/files/input-error';
import { readBytes } from '@tepui/shader-build/files/read';
import { imageSize } from 'image-size';
import { decode as decodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { isWithinLimits, SIZE_LIMITS, type Size } from '../draw-flags';

/** Four bytes a pixel, from the top row. */
export interface Image extends Size {
  data: Uint8Array;
}

const DECODERS: ReadonlyMap<string | undefined, (bytes: Buffer) => Image> = new Map([
  ['png', (bytes: Buffer): Image => PNG.sync.read(bytes)],
  ['jpg', (bytes: Buffer): Image => decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 })],
]);

export function blankImage({ width, height }: Size): Image {
  return { width, height, data: new Uint8Array(4 * width * height) };
}

function headerOf(bytes: Uint8Array): (Size & { type?: string }) | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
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
    return { width, height, data };
  } catch (error) {
    throw new InputError(`cannot read '${path}': it is damaged (${reasonOf(error)})`);
  }
}

export function encodePng({ width, height, data }: Image): Uint8Array {
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(data) }));
}
