import { blankImage, type Image } from './images';

export interface Comparison {
  /** The two pictures and where they differ, from left to right. */
  sheet: Image;
  differing: number;
  /** The largest difference in one channel, and the index of its pixel. */
  largest: number;
  worstPixel: number;
}

/** The pictures have one size. In the third panel, what differs is red, over a faint copy of the first. */
export function compareImages(left: Image, right: Image, tolerance: number): Comparison {
  const { width, height } = left;
  const sheet = blankImage({ width: 3 * width, height });
  const comparison = { sheet, differing: 0, largest: 0, worstPixel: 0 };
  for (let y = 0; y < height; y++) {
    for (const [panel, { data }] of [left, right].entries())
      sheet.data.set(data.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (3 * y + panel));
    for (let x = 0; x < width; x++) {
      const pixel = y * width + x;
      let difference = 0;
      for (let i = 4 * pixel; i < 4 * pixel + 4; i++)
        difference = Math.max(difference, Math.abs(left.data[i] - right.data[i]));
      if (difference > comparison.largest) Object.assign(comparison, { largest: difference, worstPixel: pixel });
      const faint = left.data[4 * pixel + 1] >> 2;
      const differs = difference > tolerance;
      if (differs) comparison.differing++;
      const color = differs ? [160 + (95 * difference) / 255, 0, 0, 255] : [faint, faint, faint, 255];
      sheet.data.set(color, 4 * (width * (3 * y + 2) + x));
    }
  }
  return comparison;
}
