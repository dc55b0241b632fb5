/** Filters the textures that the harness makes, which have all their levels or one. */
import type { TextureType } from '@tepui/glsl-ir';
import type { Texture } from '../job/job';

/** For each face of a cube, the axes and signs of the major direction, of s and of t (OpenGL ES 3.0 §3.8.10). */
const FACES = [
  [0, 1, 2, -1, 1, -1],
  [0, -1, 2, 1, 1, -1],
  [1, 1, 0, 1, 2, 1],
  [1, -1, 0, 1, 2, -1],
  [2, 1, 0, 1, 1, -1],
  [2, -1, 0, -1, 1, -1],
];

/** From a point of a face's unit square, which may lie beyond its edge. */
export function directionOf(face: number, s: number, t: number): number[] {
  const [major, majorSign, sAxis, sSign, tAxis, tSign] = FACES[face];
  const direction = [0, 0, 0];
  direction[major] = majorSign;
  direction[sAxis] = sSign * (2 * s - 1);
  direction[tAxis] = tSign * (2 * t - 1);
  return direction;
}

function pointOf(direction: readonly number[]): [s: number, t: number, face: number] {
  const length = Math.max(Math.abs(direction[0]), Math.abs(direction[1]), Math.abs(direction[2]));
  const face = Math.max(
    0,
    FACES.findIndex(([major, sign]) => direction[major] * sign === length),
  );
  const [, , sAxis, sSign, tAxis, tSign] = FACES[face];
  return [((sSign * direction[sAxis]) / length + 1) / 2, ((tSign * direction[tAxis]) / length + 1) / 2, face];
}

export function extentOf(type: TextureType, { size }: Pick<Texture, 'size'>, level: number): number[] {
  return size.map((length, axis) => (axis < 2 || type.dimension === '3D' ? Math.max(1, length >> level) : length));
}

/** Is given the index of a texel in its level, and its share of the result. */
export type TexelVisitor = (texel: number, share: number) => void;

function wrap(index: number, length: number, mode: Texture['wrap']): number {
  if (mode === 'repeat') return ((index % length) + length) % length;
  if (mode !== 'mirror') return Math.min(Math.max(index, 0), length - 1);
  const folded = wrap(index, 2 * length, 'repeat');
  return Math.min(folded, 2 * length - 1 - folded);
}

function visitCube(size: number, direction: readonly number[], visit: TexelVisitor): void {
  const [s, t, face] = pointOf(direction);
  const [u, v] = [s * size - 0.5, t * size - 0.5];
  const indexOf = (direction: number[]): number => {
    const [a, b, side] = pointOf(direction);
    return (side * size + Math.min(size - 1, Math.floor(b * size))) * size + Math.min(size - 1, Math.floor(a * size));
  };
  // Just over the edge, so as to land on the nearest texel of the next face.
  const centre = (i: number): number => Math.min(Math.max((i + 0.5) / size, -1e-3), 1 + 1e-3);
  const inside = (i: number): number => centre(Math.min(Math.max(i, 0), size - 1));
  for (let corner = 0; corner < 4; corner++) {
    const [x, y] = [Math.floor(u) + (corner & 1), Math.floor(v) + (corner >> 1)];
    const share = (1 - Math.abs(u - x)) * (1 - Math.abs(v - y));
    if (centre(x) === inside(x) || centre(y) === inside(y)) {
      visit(indexOf(directionOf(face, centre(x), centre(y))), share);
      continue;
    }
    // Three texels meet at a corner of the cube.
    visit(indexOf(directionOf(face, inside(x), inside(y))), share / 3);
    visit(indexOf(directionOf(face, centre(x), inside(y))), share / 3);
    visit(indexOf(directionOf(face, inside(x), centre(y))), share / 3);
  }
}

/** Visits the texels that a look-up blends at one level. */
export function visitTexels(
  type: TextureType,
  texture: Texture,
  level: number,
  point: readonly number[],
  visit: TexelVisitor,
): void {
  const extent = extentOf(type, texture, level);
  if (type.dimension === 'Cube') {
    visitCube(extent[0], point, visit);
    return;
  }
  const axes = type.dimension === '3D' ? 3 : 2;
  const layer = type.arrayed ? Math.min(Math.max(Math.round(point[2]), 0), extent[2] - 1) : 0;
  const isLinear = texture.filter === 'linear';
  for (let corner = 0; corner < (isLinear ? 1 << axes : 1); corner++) {
    let texel = layer;
    let share = 1;
    for (let axis = axes - 1; axis >= 0; axis--) {
      const at = point[axis] * extent[axis] - (isLinear ? 0.5 : 0);
      const index = Math.floor(at) + ((corner >> axis) & 1);
      if (isLinear) share *= 1 - Math.abs(at - index);
      texel = texel * extent[axis] + wrap(index, extent[axis], texture.wrap);
    }
    visit(texel, share);
  }
}
