/** The pixels that a triangle covers: what is left of it inside the view, with its corners snapped to a grid. */
import type { Region } from './draw-call';

type Point = readonly number[];

/** The fewest steps of a pixel that GL allows, and as many as Chromium's own rasteriser has. */
const SUBPIXELS = 16;

/** From a clip coordinate over w to the window. */
export function snapped(at: number, size: number): number {
  return Math.round(((at + 1) / 2) * size * SUBPIXELS) / SUBPIXELS;
}

/** Keeps the side where `sign * point[axis] <= limit * w`. */
function clipped(polygon: readonly Point[], axis: number, sign: number, limit: number): readonly Point[] {
  const margin = (point: Point): number => limit * point[3] - sign * point[axis];
  if (polygon.every((point) => margin(point) >= 0)) return polygon;
  return polygon.flatMap((point, i) => {
    const next = polygon[(i + 1) % polygon.length];
    const kept = margin(point) >= 0 ? [point] : [];
    if (margin(point) >= 0 === margin(next) >= 0) return kept;
    // Always from the inside, so that two triangles cut a shared edge at one point.
    const [inside, outside] = kept.length > 0 ? [point, next] : [next, point];
    const share = margin(inside) / (margin(inside) - margin(outside));
    return [...kept, inside.map((at, k) => at + share * (outside[k] - at))];
  });
}

export class Outline {
  private readonly corners: readonly Point[];

  constructor(positions: readonly Point[], width: number, height: number, nearZ: number) {
    let polygon = clipped(clipped(positions, 2, -1, -nearZ), 2, 1, 1);
    for (const axis of [0, 1]) polygon = clipped(clipped(polygon, axis, -1, 1), axis, 1, 1);
    this.corners = polygon
      .filter(([, , , w]) => w > 0)
      .map(([x, y, , w]) => [snapped(x / w, width), snapped(y / w, height)]);
  }

  /** The rows of a region that it may reach. The end is exclusive. */
  rowsIn({ y, height }: Region): [bottom: number, top: number] {
    const heights = this.corners.map((corner) => corner[1]);
    return [Math.max(y, Math.floor(Math.min(...heights))), Math.min(y + height, Math.ceil(Math.max(...heights)))];
  }

  /** The columns that it covers in a row of a region. A centre on a shared edge goes to just one of the triangles. */
  spanIn(region: Region, row: number): [left: number, right: number] {
    const { corners } = this;
    const center = row + 0.5;
    let [left, right] = [Infinity, -Infinity];
    if (row < region.y || row >= region.y + region.height) return [left, right];
    for (const [i, corner] of corners.entries()) {
      const next = corners[(i + 1) % corners.length];
      const [low, high] = corner[1] < next[1] ? [corner, next] : [next, corner];
      if (center < low[1] || center >= high[1]) continue;
      const column = Math.ceil(low[0] + ((center - low[1]) * (high[0] - low[0])) / (high[1] - low[1]) - 0.5);
      left = Math.min(left, column);
      right = Math.max(right, column);
    }
    return [Math.max(left, region.x), Math.min(right, region.x + region.width)];
  }
}
