import { createProject } from '@tepui/shader-build/testing/project';
import { encode } from 'jpeg-js';
import { expect, test } from 'vitest';
import { blankImage, encodePng, readImage } from './images';

const read = (bytes: string | Uint8Array) => readImage(createProject({ image: bytes }).path('image'));

test.each([
  ['text', 'void main() {}', 'neither a PNG nor a JPEG'],
  ['a PNG that is cut short', encodePng(blankImage({ width: 2, height: 2 })).subarray(0, 45), 'it is damaged'],
  ['a PNG that is too wide', encodePng(blankImage({ width: 20_000, height: 1 })), 'is 20000x1, and a picture has'],
])('%s is refused', (_, bytes, message) => {
  expect(() => read(bytes)).toThrow(message);
});

test.each([
  [1, 16, 0],
  [3, 16, 127],
  [6, 8, 7],
  [8, 8, 120],
])('a JPEG with the orientation %i is turned upright', (orientation, width, whitePixel) => {
  const stored = blankImage({ width: 16, height: 8 });
  stored.data.fill(255, 0, 4);
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`.replaceAll(' ', '');
  const exifBuffer = Buffer.concat([Buffer.from('Exif\0\0'), Buffer.from(tiff, 'hex')]);
  const image = read(encode({ ...stored, exifBuffer }, 100).data);
  expect([image.width, image.data.findIndex((channel, i) => i % 4 === 0 && channel > 128) / 4]).toEqual([
    width,
    whitePixel,
  ]);
});
