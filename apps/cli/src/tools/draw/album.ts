/** Puts bands together, and compares and writes each frame as soon as it is whole. */
import { getOrMake } from '@tepui/base';
import { InputError } from '@tepui/shader-build/files/input-error';
import { writeOutput } from '../../output';
import { plural } from '../../report';
import type { Precision, Size } from '../draw-flags';
import { compareImages } from './compare';
import { pathAt } from './frame-paths';
import { blankImage, encodePng, type Image, readImage } from './images';
import type { Band, Painted } from './painter';

interface AlbumPlan {
  size: Size;
  /** With two, they are compared. */
  precisions: readonly Precision[];
  /** Both are patterns for `pathAt`. */
  output: string;
  reference: string | undefined;
  tolerance: number;
}

interface Spot {
  frame: number;
  pixel: number;
}

/** Threads finish in any order, and what is reported must not depend on it. */
function isEarlier(spot: Spot, other: Spot): boolean {
  return (spot.frame - other.frame || spot.pixel - other.pixel) < 0;
}

export class Album {
  private readonly unfinished = new Map<number, { images: Image[]; rows: number }>();
  private readonly nans = new Map<Precision, { count: number; first: Spot }>();
  private differing = 0;
  private worst = { largest: -1, frame: 0, pixel: 0 };

  constructor(private readonly plan: AlbumPlan) {}

  get differs(): boolean {
    return this.differing > 0;
  }

  add({ frame, precision, top, rows }: Band, { data, nans, firstNan }: Painted): void {
    const { size, precisions } = this.plan;
    const page = getOrMake(this.unfinished, frame, () => ({ images: precisions.map(() => blankImage(size)), rows: 0 }));
    page.images[precisions.indexOf(precision)].data.set(data, 4 * size.width * top);
    if (nans > 0) {
      const spot = { frame, pixel: firstNan };
      const tally = getOrMake(this.nans, precision, () => ({ count: 0, first: spot }));
      tally.count += nans;
      if (isEarlier(spot, tally.first)) tally.first = spot;
    }
    page.rows += rows;
    if (page.rows < size.height * precisions.length) return;
    this.unfinished.delete(frame);
    const [drawn, other = this.referenceAt(frame)] = page.images;
    writeOutput(pathAt(this.plan.output, frame), encodePng(other ? this.compare(frame, drawn, other) : drawn));
  }

  /** For people, a line each. */
  findings(): string[] {
    const { precisions, tolerance } = this.plan;
    const lines = precisions.flatMap((precision) => {
      const tally = this.nans.get(precision);
      if (!tally) return [];
      const flags = `${this.flagsFor(tally.first)}${precision === 'full' ? '' : ` --precision ${precision}`}`;
      return [`NaN in ${plural(tally.count, 'pixel')}; 'tepui probe' explains the first with ${flags}`];
    });
    const { worst, differing } = this;
    if (worst.largest < 0) return lines;
    const verdict = this.differs
      ? `different in ${plural(differing, 'pixel')} by more than ${tolerance} of 255; the most is ${worst.largest}, at ${this.flagsFor(worst)}`
      : `the same to within ${worst.largest} of 255`;
    return [...lines, verdict];
  }

  private flagsFor({ frame, pixel }: Spot): string {
    const { width } = this.plan.size;
    return `--pixel ${pixel % width},${Math.floor(pixel / width)}${frame > 0 ? ` --frame ${frame}` : ''}`;
  }

  private referenceAt(frame: number): Image | undefined {
    const { reference, size } = this.plan;
    if (reference === undefined) return undefined;
    const path = pathAt(reference, frame);
    const image = readImage(path);
    if (image.width === size.width && image.height === size.height) return image;
    throw new InputError(
      `'${path}' is ${image.width}x${image.height}, and what is drawn is ${size.width}x${size.height}`,
    );
  }

  private compare(frame: number, drawn: Image, other: Image): Image {
    const { sheet, differing, largest, worstPixel } = compareImages(drawn, other, this.plan.tolerance);
    const spot = { largest, frame, pixel: worstPixel };
    this.differing += differing;
    if (largest > this.worst.largest || (largest === this.worst.largest && isEarlier(spot, this.worst)))
      this.worst = spot;
    return sheet;
  }
}
