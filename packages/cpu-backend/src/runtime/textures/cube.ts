/** How directions meet the faces of a cube: OpenGL ES 3.0, table 3.21. */

/** For each face, the axis and the sign of the direction's component that runs along s, then along t. */
const FACES = [
  [2, -1, 1, -1],
  [2, 1, 1, -1],
  [0, 1, 2, 1],
  [0, 1, 2, -1],
  [0, 1, 1, -1],
  [0, -1, 1, -1],
] as const;

type Vectors = ArrayLike<number>;

export function faceOf(vectors: Vectors, at: number): number {
  const x = Math.abs(vectors[at]);
  const y = Math.abs(vectors[at + 1]);
  const z = Math.abs(vectors[at + 2]);
  const axis = z >= x && z >= y ? 2 : y >= x ? 1 : 0;
  return 2 * axis + Number(vectors[at + axis] < 0);
}

/** The component along a face's s (0) or t (1). */
export function alongFace(face: number, axis: number, vectors: Vectors, at: number): number {
  return vectors[at + FACES[face][2 * axis]] * FACES[face][2 * axis + 1];
}

export function towardsFace(face: number, vectors: Vectors, at: number): number {
  return face % 2 === 0 ? vectors[at + (face >> 1)] : -vectors[at + (face >> 1)];
}

/** From 0 to 1. */
export function faceCoordinate(face: number, axis: number, vectors: Vectors, at: number): number {
  return (alongFace(face, axis, vectors, at) / towardsFace(face, vectors, at) + 1) / 2;
}

/** The texel of the next face that stands for one just over an edge. */
export function acrossEdge(face: number, x: number, y: number, size: number): [face: number, x: number, y: number] {
  const [sAxis, sSign, tAxis, tSign] = FACES[face];
  const direction = [0, 0, 0];
  direction[face >> 1] = face % 2 === 0 ? 1 : -1;
  direction[sAxis] = sSign * ((2 * x + 1) / size - 1);
  direction[tAxis] = tSign * ((2 * y + 1) / size - 1);
  const next = faceOf(direction, 0);
  const texel = (axis: number): number =>
    Math.min(size - 1, Math.floor(faceCoordinate(next, axis, direction, 0) * size));
  return [next, texel(0), texel(1)];
}
