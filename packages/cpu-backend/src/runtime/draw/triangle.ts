/**
 * Interpolates over a triangle, in homogeneous window coordinates. Its three edge functions, over their sum, are the
 * vertices' shares in a pixel with perspective. They hold on both sides of the eye, so no varying has to be clipped.
 */
import { Outline, snapped } from './outline';
import type { Vertex } from './vertices';

export class Triangle {
  /** The factors of x, y and 1 of the edge opposite each vertex. */
  private readonly edges = new Float64Array(9);
  private readonly determinant: number;
  /** Of the pixel that was last located: the vertices' shares with perspective, and then without. */
  private readonly shares = new Float64Array(6);
  readonly outline: Outline;
  depth = 0.5;
  inverseW = 1;

  constructor(
    readonly vertices: readonly Vertex[],
    width: number,
    height: number,
    private readonly nearZ: number,
  ) {
    const positions = vertices.map(([x, y, z, w]) => [x, y, z, w]);
    this.outline = new Outline(positions, width, height, nearZ);
    const points = positions.map(([x, y, , w]) => {
      const place = (at: number, size: number): number => (w === 0 ? (at / 2) * size : snapped(at / w, size) * w);
      return [place(x, width), place(y, height), w];
    });
    for (let i = 0; i < 3; i++) {
      const [[px, py, pw], [qx, qy, qw]] = [points[(i + 1) % 3], points[(i + 2) % 3]];
      this.edges.set([py * qw - pw * qy, pw * qx - px * qw, px * qy - py * qx], 3 * i);
    }
    this.determinant = points[0].reduce((sum, at, i) => sum + at * this.edges[i], 0);
  }

  get isFront(): boolean {
    return this.determinant > 0;
  }

  get hasArea(): boolean {
    return this.determinant !== 0 && Number.isFinite(this.determinant);
  }

  /** Moves to the centre of a pixel. */
  locate(x: number, y: number): void {
    const { edges, shares, vertices, determinant, nearZ } = this;
    let sum = 0;
    for (let i = 0; i < 3; i++) {
      shares[i] = edges[3 * i] * (x + 0.5) + edges[3 * i + 1] * (y + 0.5) + edges[3 * i + 2];
      sum += shares[i];
    }
    let z = 0;
    for (let i = 0; i < 3; i++) {
      z += (shares[i] * vertices[i][2]) / determinant;
      shares[3 + i] = (shares[i] * vertices[i][3]) / determinant;
      shares[i] /= sum;
    }
    this.depth = Math.fround((z - nearZ) / (1 - nearZ));
    this.inverseW = sum / determinant;
  }

  /** A cell of the vertices, at that pixel. `first` is 0 with perspective, and 3 without. */
  interpolate(cell: number, first: number): number {
    const { shares, vertices } = this;
    const a = vertices[0][cell];
    const b = vertices[1][cell];
    const c = vertices[2][cell];
    return a === b && b === c ? a : Math.fround(a * shares[first] + b * shares[first + 1] + c * shares[first + 2]);
  }
}
