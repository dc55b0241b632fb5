/** A sheet of two triangles with all the inputs of a program, and a forecast of how much its picture would show. */
import type { Input, Sample } from '../inputs/inputs';
import { times } from '../inputs/random';
import { Scalar, ULP, unknown } from '../model/arithmetic';
import type { Invocation, StageModel } from '../model/stage-model';
import type { ColorTarget } from '../stages/targets';

export const PICTURE_SIZE = 48;

/** Which corner of the sheet each vertex is. */
export const CORNERS = [0, 1, 2, 2, 1, 3];

/** In a scene's sample, an attribute has the values of the four corners, one after another. */
export function cornerValues(sample: Sample, { name }: Input, corner: number): readonly number[] {
  const size = sample[name].length / 4;
  return sample[name].slice(corner * size, (corner + 1) * size);
}

/** The score of a sheet that is in view, but whose fragments cannot all be judged. */
export const IN_VIEW = 1;

export interface Forecast {
  /** The sum of up to 1 for coming into view, 2 for filling it, and 5 for telling colours. */
  readonly score: number;
  readonly vertexCount: number;
  readonly fragments: readonly Invocation[];
  readonly cost: number;
}

/** Pixels, spread evenly over the picture. */
const PROBES = times(36, (i) => [4.5 + 8 * (i % 6), 3.5 + 8 * Math.floor(i / 6)]);
const SHADED_PROBES = 5;
/** In clip space, beside the sizes of the corners. A triangle of this area covers under a tenth of a pixel. */
const LEAST_AREA = 1e-4;

/** NaN where it is not fixed to within a part of a pixel. */
function positionOf({ outputs }: Invocation): number[] {
  const position = outputs.get('gl_Position') ?? times(4, unknown);
  const slack = Math.abs(position[3].value) / PICTURE_SIZE;
  return position.map(({ value, error }) => (error < slack ? value : NaN));
}

/** The shares of a triangle's vertices in a pixel, with perspective, from its clip coordinates. */
function sharesAt([a, b, c]: readonly number[][], x: number, y: number): { shares: number[]; w: number; area: number } {
  const [px, py] = [x, y].map((at) => (2 * at) / PICTURE_SIZE - 1);
  const edge = (p: number[], q: number[]): number =>
    (p[0] - px * p[3]) * (q[1] - py * q[3]) - (p[1] - py * p[3]) * (q[0] - px * q[3]);
  const edges = [edge(b, c), edge(c, a), edge(a, b)];
  const area = edges[0] + edges[1] + edges[2];
  const shares = edges.map((each) => each / area);
  return { shares, w: shares[0] * a[3] + shares[1] * b[3] + shares[2] * c[3], area };
}

/** Guides a search while no pixel is covered: it grows as the vertices near the view and the triangle gains area. */
function nearness(triangle: readonly number[][]): number {
  const outside = triangle.flatMap(([x, y, z, w]) =>
    [x, y, z].map((at) => Math.log1p(Math.max(0, Math.abs(at) - w) / (Math.abs(w) + 1e-3))),
  );
  const [[ax, ay], [bx, by], [cx, cy]] = triangle.map(([x, y, , w]) => [x / w, y / w]);
  const area = Math.abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
  return 0.5 / (1 + outside.reduce((sum, each) => sum + each) / 3) + 0.5 * Math.min(area, 1) ** 0.1 || 0;
}

function inputsAt(vertices: readonly Invocation[], fragment: StageModel, x: number, y: number): Map<string, Scalar[]> {
  const positions = vertices.map(positionOf);
  const [here, right, above] = [
    sharesAt(positions, x, y),
    sharesAt(positions, x + 1, y),
    sharesAt(positions, x, y + 1),
  ];
  const blend = (values: readonly number[], { shares } = here): number =>
    values.reduce((sum, value, i) => sum + value * shares[i], 0);
  const given = new Map<string, Scalar[]>();
  for (const { name, type, qualifiers } of fragment.inputs.map(({ variable }) => variable)) {
    const scalars = times(type.components, (i) => {
      const ends = vertices.map(({ outputs }) => outputs.get(name)?.[i] ?? unknown());
      if (qualifiers.interpolation === 'flat') return ends[2];
      const values = ends.map(({ value }) => value);
      const error = Math.max(...ends.map((end) => end.error + 8 * ULP * Math.abs(end.value)));
      return new Scalar(blend(values), error, blend(values, right), blend(values, above));
    });
    given.set(name, scalars);
  }
  const depth = (blend(positions.map(([, , z]) => z)) / here.w + 1) / 2;
  const coordinates = [
    new Scalar(x, 0, x + 1, x),
    new Scalar(y, 0, y, y + 1),
    new Scalar(depth),
    new Scalar(1 / here.w),
  ];
  return given.set('gl_FragCoord', coordinates).set('gl_FrontFacing', [new Scalar(Number(here.area > 0))]);
}

/** 1 for a channel that a picture shows well, and less the further it is from that. */
function visibility({ value, error }: Scalar): number {
  if (error === Infinity) return 0;
  const beyond = Math.max(0.05 - value, value - 0.95);
  return beyond > 0 ? 0.2 / (1 + Math.log1p(beyond)) : error < 0.01 ? 1 : 0.6;
}

function colorScore(fragments: readonly Invocation[], targets: readonly ColorTarget[]): number {
  const colors = fragments
    .filter(({ end }) => end === 'returned')
    .map((fragment) => targets.flatMap((target) => target.channelsOf(fragment)));
  const visibilities = colors.map((channels) => channels.map(visibility).sort((a, b) => b - a));
  const seen = visibilities.reduce((sum, [first = 0, second = 0, third = 0]) => sum + 2 * first + second + third, 0);
  const shades = colors.map((channels) =>
    channels.map(({ value }) => Math.round(20 * Math.min(Math.max(value, 0), 1))),
  );
  // Where none gives a colour, getting past one more test is progress.
  const tests = seen > 0 ? 0 : 0.1 * Math.log1p(fragments[0]?.branches.length ?? 0);
  return tests + (seen + new Set(shades.map(String)).size) / SHADED_PROBES;
}

function runVertices(vertex: StageModel, sample: Sample): Invocation[] {
  return CORNERS.map((corner, id) => {
    const given = new Map(
      vertex.inputs.map((input) => [input.name, cornerValues(sample, input, corner).map((value) => new Scalar(value))]),
    );
    given.set('gl_VertexID', [new Scalar(id)]).set('gl_InstanceID', [new Scalar(0)]);
    return vertex.run(sample, given, 'bytes');
  });
}

interface Triangle {
  readonly ends: readonly Invocation[];
  readonly positions: readonly number[][];
}

/** The topmost first. A program that makes one triangle from `gl_VertexID` has no second. */
function trianglesOf(vertices: readonly Invocation[]): Triangle[] {
  const isDefined = (each: Invocation): boolean => each.end === 'returned' && !positionOf(each).some(Number.isNaN);
  const count = [2, 1].find((each) => vertices.slice(0, 3 * each).every(isDefined)) ?? 0;
  return times(count, (i) => vertices.slice(3 * i, 3 * i + 3))
    .map((ends) => ({ ends, positions: ends.map(positionOf) }))
    .reverse();
}

function triangleAt(triangles: readonly Triangle[], x: number, y: number): Triangle | undefined {
  return triangles.find(({ positions }) => {
    const { shares, w, area } = sharesAt(positions, x, y);
    // Where the corners lie on one line through the eye, rounding alone decides what the triangle covers.
    const bulk = positions.reduce((product, [px, py, , pw]) => product * Math.hypot(px, py, pw), 1);
    if (Math.abs(area) < LEAST_AREA * bulk) return false;
    const z = shares.reduce((sum, share, i) => sum + share * positions[i][2], 0);
    // A sky lies on the far plane itself.
    return shares.every((share) => share >= 0) && Math.abs(z) < (1 + 1e-9) * w;
  });
}

/** Those of the pixels in which rounding could turn a branch of the fragment stage. */
export function undecidedPixels(
  [vertex, fragment]: readonly StageModel[],
  sample: Sample,
  pixels: readonly number[],
): number[] {
  const triangles = trianglesOf(runVertices(vertex, sample));
  return pixels.filter((pixel) => {
    const [x, y] = [(pixel % PICTURE_SIZE) + 0.5, Math.floor(pixel / PICTURE_SIZE) + 0.5];
    const top = triangleAt(triangles, x, y);
    return top && fragment.run(sample, inputsAt(top.ends, fragment, x, y), 'bytes').end === 'undecided';
  });
}

export function forecast(
  [vertex, fragment]: readonly StageModel[],
  targets: readonly ColorTarget[],
  sample: Sample,
): Forecast {
  const costOf = (invocations: readonly Invocation[]): number => invocations.reduce((sum, { cost }) => sum + cost, 0);
  const vertices = runVertices(vertex, sample);
  const triangles = trianglesOf(vertices);
  const vertexCount = 3 * triangles.length;
  if (vertexCount === 0) return { score: 0, vertexCount, fragments: [], cost: costOf(vertices) };

  const covered = PROBES.flatMap(([x, y]) => {
    const top = triangleAt(triangles, x, y);
    return top ? [{ ends: top.ends, x, y }] : [];
  });
  const fragments = times(Math.min(SHADED_PROBES, covered.length), (i) => {
    const { ends, x, y } =
      covered[covered.length < SHADED_PROBES ? i : Math.floor(((i + 0.5) * covered.length) / SHADED_PROBES)];
    return fragment.run(sample, inputsAt(ends, fragment, x, y), 'bytes', true);
  });
  const inView = covered.length > 0 ? IN_VIEW : Math.max(...triangles.map(({ positions }) => nearness(positions)));
  const filled = Math.min(1, (2 * covered.length) / PROBES.length);
  const score = inView + filled * (2 + colorScore(fragments, targets));
  const isSafe = fragments.every(({ end }) => end === 'returned' || end === 'discarded');
  return { score: isSafe ? score : IN_VIEW, vertexCount, fragments, cost: costOf([...vertices, ...fragments]) };
}
