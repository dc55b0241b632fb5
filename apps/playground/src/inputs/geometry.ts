/** What the preview draws. Each part of a vertex has four scalars. */
import { attributeMeaning } from '@tepui/shader-build/names/attribute-meaning';

export const VERTEX_PARTS = ['position', 'normal', 'tangent', 'uv', 'color'] as const;
export type VertexPart = (typeof VERTEX_PARTS)[number];

type Vertex = Record<VertexPart, readonly number[]>;

export interface Geometry {
  readonly vertices: readonly Vertex[];
  readonly indices: Uint16Array<ArrayBuffer>;
}

function grid(columns: number, rows: number, vertexAt: (u: number, v: number) => Vertex): Geometry {
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const here = vertices.push(vertexAt(column / columns, row / rows)) - 1;
      const above = here + columns + 1;
      if (row < rows && column < columns) indices.push(here, here + 1, above + 1, here, above + 1, above);
    }
  }
  return { vertices, indices: new Uint16Array(indices) };
}

/** Covers the canvas. */
export function quad(): Geometry {
  return grid(1, 1, (u, v) => ({
    position: [2 * u - 1, 2 * v - 1, 0, 1],
    normal: [0, 0, 1, 0],
    tangent: [1, 0, 0, 1],
    uv: [u, v, 0, 1],
    color: [u, v, 1 - u, 1],
  }));
}

export function torus(): Geometry {
  return grid(72, 36, (u, v) => {
    const [around, across] = [2 * Math.PI * u, 2 * Math.PI * v];
    const normal = [Math.cos(around) * Math.cos(across), Math.sin(around) * Math.cos(across), Math.sin(across)];
    const centre = [Math.cos(around), Math.sin(around), 0];
    return {
      position: [...centre.map((part, i) => 0.75 * part + 0.32 * normal[i]), 1],
      normal: [...normal, 0],
      tangent: [-Math.sin(around), Math.cos(around), 0, 1],
      uv: [3 * u, v, 0, 1],
      color: [...normal.map((part) => 0.5 + 0.5 * part), 1],
    };
  });
}

/** A name that says nothing else gets the position. */
export function guessPart(attribute: string): VertexPart {
  return attributeMeaning(attribute) ?? 'position';
}

export function vertexData({ vertices }: Geometry, part: VertexPart): number[] {
  return vertices.flatMap((vertex) => vertex[part]);
}
