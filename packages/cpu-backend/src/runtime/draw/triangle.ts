/**
 * A triangle in homogeneous window coordinates. Its three edge functions, over their sum, are the vertices' shares in a
 * pixel with perspective. They hold on both sides of the eye, so nothing has to be clipped into pieces.
 */
import type { Region } from './draw-call';
import type { Vertex } from './vertices';

/** Vertices snap to this many steps of a pixel, the fewest that GL allows and as many as Chromium's own rasteriser has. */
const SUBPIXELS = 16;

export class Triangle {
  /** The factors of x, y and 1 of the edge opposite each vertex, positive inside. */
  private readonly edges = new Float64Array(9);
  private readonly determinant: number;
  private readonly points: readonly (readonly number[])[];
  readonly isFront: boolean;
  /** Of the pixel that was last located: the vertices' shares with perspective, and then without. */
  readonly shares = new Float64Array(6);
  depth = 0.5;
  inverseW = 1;

  constructor(
    readonly vertices: readonly Vertex[],
    width: number,
    height: number,
    private readonly nearZ: number,
  ) {
    this.points = vertices.map(([x, y, , w]) => {
      const place = (at: number, size: number): number =>
        w > 0 ? (Math.round(((at / w + 1) / 2) * size * SUBPIXELS) / SUBPIXELS) * w : ((at + w) / 2) * size;
      return [place(x, width), place(y, height), w];
    });
    for (let i = 0; i < 3; i++) {
      const [[px, py, pw], [qx, qy, qw]] = [this.points[(i + 1) % 3], this.points[(i + 2) % 3]];
      this.edges.set([py * qw - pw * qy, pw * qx - px * qw, px * qy - py * qx], 3 * i);
    }
    const determinant = this.points[0].reduce((sum, at, i) => sum + at * this.edges[i], 0);
    this.isFront = determinant > 0;
    this.determinant = Math.abs(determinant);
    if (!this.isFront) for (let i = 0; i < 9; i++) this.edges[i] = -this.edges[i];
  }

  get hasArea(): boolean {
    return this.determinant > 0 && this.determinant < Infinity;
  }

  /** The pixels of a region that it may cover. The ends are exclusive. */
  boundsIn({ x, y, width, height }: Region): [left: number, bottom: number, right: number, top: number] {
    if (this.points.some(([, , w]) => w <= 0)) return [x, y, x + width, y + height];
    const [xs, ys] = [0, 1].map((axis) => this.points.map((point) => point[axis] / point[2]));
    return [
      Math.max(x, Math.floor(Math.min(...xs))),
      Math.max(y, Math.floor(Math.min(...ys))),
      Math.min(x + width, Math.ceil(Math.max(...xs))),
      Math.min(y + height, Math.ceil(Math.max(...ys))),
    ];
  }

  /** Moves to a pixel, and says whether its centre is inside, and between the near and far planes. */
  locate(x: number, y: number): boolean {
    const { edges, shares, vertices, determinant } = this;
    let isInside = true;
    let sum = 0;
    for (let i = 0; i < 3; i++) {
      const a = edges[3 * i];
      const b = edges[3 * i + 1];
      const edge = a * (x + 0.5) + b * (y + 0.5) + edges[3 * i + 2];
      // A centre on an edge goes to just one of the triangles that share it.
      isInside &&= edge > 0 || (edge === 0 && (a > 0 || (a === 0 && b > 0)));
      shares[i] = edge;
      sum += edge;
    }
    let z = 0;
    for (let i = 0; i < 3; i++) {
      z += (shares[i] * vertices[i][2]) / determinant;
      shares[3 + i] = (shares[i] * vertices[i][3]) / determinant;
      shares[i] /= sum;
    }
    this.depth = Math.fround((z - this.nearZ) / (1 - this.nearZ));
    this.inverseW = sum / determinant;
    return isInside && Math.fround(z) >= this.nearZ && Math.fround(z) <= 1;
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
