import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';

/** The red, green, blue and alpha of each pixel, from 0 to 1, bottom row first. */
export type Picture = readonly number[];

const CHANNEL_TOLERANCE = 0.02;

function pixelsOf(picture: Picture): Picture[] {
  return Array.from({ length: picture.length / 4 }, (_, i) => picture.slice(4 * i, 4 * i + 4));
}

/** Colours that the comparison could not tell apart mostly count as one. */
export function colorCount(picture: Picture): number {
  return new Set(
    pixelsOf(picture).map((pixel) => pixel.map((channel) => Math.round(channel / CHANNEL_TOLERANCE)).join()),
  ).size;
}

/** Whether a twentieth of the pixels have a channel that is neither cleared nor saturated, and so tells of its value. */
export function showsSomething(picture: Picture): boolean {
  const pixels = pixelsOf(picture);
  const telling = pixels.filter((pixel) =>
    pixel.some((channel) => channel > CHANNEL_TOLERANCE && channel < 1 - CHANNEL_TOLERANCE),
  );
  return telling.length >= pixels.length / 20;
}

/** The indices of the pixels that differ in some channel. */
export function differingPixels(a: Picture, b: Picture): number[] {
  const agrees = (pixel: Picture, i: number): boolean =>
    pixel.every((channel, k) => Math.abs(channel - b[4 * i + k]) <= CHANNEL_TOLERANCE);
  return pixelsOf(a).flatMap((pixel, i) => (agrees(pixel, i) ? [] : [i]));
}

export function savePicture(path: string, picture: Picture, width: number): void {
  const png = new PNG({ width, height: picture.length / 4 / width });
  for (const [i, channel] of picture.entries()) {
    const row = Math.floor(i / (4 * width));
    png.data[(png.height - 1 - row) * 4 * width + (i % (4 * width))] = Math.round(255 * channel);
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(png));
}
