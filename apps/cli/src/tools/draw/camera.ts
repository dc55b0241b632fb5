/** Matrices, by column, that make the plane fill the picture or the sphere fit in it. */
import { times } from '@tepui/base';
import type { MeshName, Size } from '../draw-flags';
import type { Conventions } from './conventions';

export const [NEAR, FAR, DISTANCE] = [0.1, 100, 3];

export interface Camera {
  model: number[];
  view: number[];
  projection: number[];
}

export function identity(columns: number, rows: number): number[] {
  return times(columns * rows, (i) => Number(i % rows === Math.floor(i / rows)));
}

export function multiply(a: readonly number[], b: readonly number[]): number[] {
  return times(16, (i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (i % 4)] * b[i - (i % 4) + k], 0));
}

export function cameraFor({ width, height }: Size, mesh: MeshName, { hasScreenPositions }: Conventions): Camera {
  const fit = (side: number): number => (mesh === 'plane' ? DISTANCE : (2.5 * Math.min(width, height)) / side);
  const [slope, offset] = [(FAR + NEAR) / (NEAR - FAR), (2 * FAR * NEAR) / (NEAR - FAR)];
  const isOnScreen = hasScreenPositions && mesh === 'plane';
  return {
    model: isOnScreen ? [2, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1] : identity(4, 4),
    view: identity(4, 4).with(14, -DISTANCE),
    projection: [fit(width), 0, 0, 0, 0, fit(height), 0, 0, 0, 0, slope, -1, 0, 0, offset, 0],
  };
}
