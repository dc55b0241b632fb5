import { crc32, deflateSync } from 'node:zlib';
import { createProject } from '@tepui/shader-build/testing/project';
import { encode } from 'jpeg-js';
import { expect, test } from 'vitest';
import { blankImage, encodePng, readImage } from './images';

const read = (bytes: string | Uint8Array) => readImage(createProject({ image: bytes }).path('image'));

function chunk(type: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** Of one pixel, with four channels of 16 bits. */
function interlacedPng(rows: Buffer, headerCount = 1) {
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...Array(headerCount).fill(chunk('IHDR', Buffer.from('00000001000000011006000001', 'hex'))),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

test('an interlaced PNG is read', () => {
  expect([...read(interlacedPng(Buffer.from('00ffff00008080ffff', 'hex'))).data]).toEqual([255, 0, 128, 255]);
});

test.each([
  ['an interlaced PNG that unpacks to more than its size', interlacedPng(Buffer.alloc(100_000)), 'larger than'],
  ['a PNG with a second size', interlacedPng(Buffer.alloc(9), 2), 'a PNG has one header'],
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
