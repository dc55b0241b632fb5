/** Draws bands of rows, on whichever thread it is. */
import { present } from '@tepui/base';
import type { Program, Result } from '@tepui/compiler';
import { type CpuOptions, type Instance, instantiate } from '@tepui/cpu-backend';
import type { Precision } from '../draw-flags';
import { otherRow, type Scene, uniformsAt } from './scene';

/** Rows of one picture, counted from its top. */
export interface Band {
  frame: number;
  precision: Precision;
  top: number;
  rows: number;
}

export interface Painted {
  /** As in an `Image`. */
  data: Uint8ClampedArray;
  /** How many pixels have a NaN, which is drawn as 0, and the index of the first. */
  nans: number;
  firstNan: number;
}

export type Painter = (band: Band) => Painted;

function paint(instance: Instance, scene: Scene, { frame, top, rows }: Band): Painted {
  const { width } = scene.size;
  const y = Math.min(otherRow(top, scene), otherRow(top + rows - 1, scene));
  instance.setUniforms(uniformsAt(frame, scene));
  const region = { x: 0, y, width, height: rows };
  const [colors] = instance.draw({ ...scene.call, ...scene.size, region, format: 'float' }).targets;
  const painted = { data: new Uint8ClampedArray(colors.length), nans: 0, firstNan: 0 };
  for (let pixel = 0; pixel < width * rows; pixel++) {
    const from = 4 * ((otherRow(top + Math.floor(pixel / width), scene) - y) * width + (pixel % width));
    let hasNan = false;
    for (let i = 0; i < 4; i++) {
      painted.data[4 * pixel + i] = scene.scale * colors[from + i];
      hasNan ||= Number.isNaN(colors[from + i]);
    }
    if (scene.isOpaque) painted.data[4 * pixel + 3] = 255;
    if (hasNan && painted.nans++ === 0) painted.firstNan = top * width + pixel;
  }
  return painted;
}

/** Makes an instance for each precision that is asked for, and gives the diagnostics of one that cannot be made. */
export function createPainter(
  program: Program,
  scene: Scene,
  options: CpuOptions,
  precisions: readonly Precision[],
): Result<{ painter: Painter }> {
  const instances = new Map<Precision, Instance>();
  for (const precision of precisions) {
    const instance = instantiate(program, { ...options, precision });
    if (!instance.ok) return instance;
    instance.setUniforms(scene.fixed);
    // A wrong value is met before any thread starts.
    instance.setUniforms(scene.given);
    instances.set(precision, instance);
  }
  const painter: Painter = (band) => paint(present(instances.get(band.precision), 'no such precision'), scene, band);
  return { ok: true, painter, diagnostics: [] };
}
