/** The inputs with which a fragment stage is run alone. Each case draws a quad, of which one pixel is judged. */
import { bindUniforms, type Sample } from '../inputs/inputs';
import { pick, randomFor, times } from '../inputs/random';
import type { Job } from '../job/job';
import { Scalar, ULP } from '../model/arithmetic';
import type { StageModel } from '../model/stage-model';
import { chooseSamples, type Trial } from './choose-samples';
import { keysOf, leavesOf, type Port } from './ports';
import { colorTargetsOf, writtenTargets } from './targets';
import { setting, type VertexCase } from './vertex-plan';

/** For each scalar of the varyings, by its key: a constant, or which of the quad's attributes carries it. */
export type Feeds = ReadonlyMap<string, { readonly channel: number } | { readonly constant: number }>;

export interface FragmentCase {
  /** It has the attributes `fed_corner` and `fed_0` on, with four channels each. */
  readonly job: Job;
  readonly pixel: number;
  /** Four for each target. */
  readonly results: readonly Scalar[];
}

const [WIDTH, HEIGHT] = [16, 8];
/** Fifteen attributes, beside the corner. */
const CHANNELS = 60;

/**
 * A compiler may rely on what the vertex stage always does. So a scalar that never changed there keeps its value,
 * and those that were always equal stay equal.
 */
function planFeeds(ports: readonly Port[], vertices: readonly VertexCase[]): Feeds {
  const scalars = leavesOf(ports).flatMap((leaf) => keysOf(leaf).map((key) => ({ key, leaf })));
  const channels = new Map<string, number>();
  const feeds = new Map<string, { channel: number } | { constant: number }>();
  // The flat ones come first, since when channels run out only the smooth ones can share.
  const ordered = [...scalars.entries()].sort(
    ([, a], [, b]) => Number(b.leaf.port.isFlat) - Number(a.leaf.port.isFlat),
  );
  const flatCount = scalars.filter(({ leaf }) => leaf.port.isFlat).length;
  for (const [i, { key, leaf }] of ordered) {
    const seen = vertices.map(({ results }) => results[4 + i]);
    const isKnown = seen.some(({ error }) => error < Infinity);
    if (isKnown && seen.every(({ value }) => value === seen[0].value)) {
      feeds.set(key, { constant: seen[0].value });
      continue;
    }
    const history = isKnown ? [leaf.port.isFlat, leaf.type.scalar, seen.map(({ value }) => value)].join() : key;
    const next = channels.size < CHANNELS ? channels.size : flatCount + (channels.size % (CHANNELS - flatCount));
    const channel = channels.get(history) ?? next;
    channels.set(history, channel);
    feeds.set(key, { channel });
  }
  return feeds;
}

interface Quad {
  /** Of the judged pixel, which is the first of its four, so that coarse and fine derivatives agree. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
  readonly isFront: boolean;
  /** At that pixel. */
  readonly channels: readonly Scalar[];
}

function attributesOf({ x, y, z, w, isFront, channels }: Quad): Job['attributes'] {
  const corners = times(4, (i) => [(i & 1) ^ Number(!isFront), i >> 1]);
  const valueAt = ([u, v]: number[], { value, right, above } = new Scalar(0)): number =>
    value + (u * WIDTH - x - 0.5) * (right - value) + (v * HEIGHT - y - 0.5) * (above - value);
  const vectors = times(Math.ceil(channels.length / 4), (k) => [
    `fed_${k}`,
    corners.flatMap((corner) => times(4, (i) => valueAt(corner, channels[4 * k + i]))),
  ]);
  const corner = corners.flatMap(([u, v]) => [(2 * u - 1) * w, (2 * v - 1) * w, (2 * z - 1) * w, w]);
  return { fed_corner: corner, ...Object.fromEntries(vectors) };
}

export function planFragmentStage(
  model: StageModel,
  ports: readonly Port[],
  vertices: readonly VertexCase[],
): { feeds: Feeds; cases: FragmentCase[] } {
  const feeds = planFeeds(ports, vertices);
  const portFeeds = ports.map((port) => ({
    port,
    inputs: model.inputs.filter(({ variable }) => variable.name === port.name),
    sources: leavesOf([port]).flatMap((leaf) => keysOf(leaf).map((key) => feeds.get(key) ?? { constant: 0 })),
  }));
  const slopes = randomFor('slopes');
  const directions = times(256, () => slopes(0.3, 1) * pick([-1, 1], slopes));

  const quadOf = (sample: Sample): Quad => {
    // Any value of a setting gives a usable choice.
    const choice = (i: number, count: number): number => Math.floor(Math.abs(sample.gl_Quad[i]) * 997) % count;
    const [steepness, turn] = [2 ** -(4 + choice(2, 6)), choice(3, 128)];
    const channels: Scalar[] = [];
    for (const { port, inputs, sources } of portFeeds) {
      for (const [i, value] of inputs.flatMap(({ name }) => sample[name]).entries()) {
        const source = sources[i];
        if (!('channel' in source) || channels[source.channel]) continue;
        const step = port.isFlat ? 0 : steepness * Math.abs(value);
        const [dx, dy] = [0, 1].map((axis) => step * directions[turn + 2 * source.channel + axis]);
        const error = port.isFlat ? 0 : 8 * ULP * (Math.abs(value) + WIDTH * step);
        channels[source.channel] = new Scalar(value, error, value + dx, value + dy);
      }
    }
    const [x, y] = [2 * choice(0, WIDTH / 2), 2 * choice(1, HEIGHT / 2)];
    return { x, y, z: (1 + choice(0, 31)) / 32, w: 2 ** (choice(1, 3) - 1), isFront: choice(3, 3) > 0, channels };
  };

  const allTargets = colorTargetsOf(model.stage);
  const attempt = (sample: Sample): Trial => {
    const { x, y, z, w, isFront, channels } = quadOf(sample);
    const given = new Map<string, Scalar[]>();
    for (const { port, sources } of portFeeds) {
      const constant = (value: number): Scalar => new Scalar(value, port.isFlat ? 0 : 8 * ULP * Math.abs(value));
      given.set(
        port.name,
        sources.map((source) => ('channel' in source ? channels[source.channel] : constant(source.constant))),
      );
    }
    given.set('gl_FrontFacing', [new Scalar(Number(isFront))]);
    given.set('gl_FragCoord', [
      new Scalar(x + 0.5, 0, x + 1.5, x + 0.5),
      new Scalar(y + 0.5, 0, y + 0.5, y + 1.5),
      new Scalar(z, 8 * ULP),
      new Scalar(1 / w, (8 * ULP) / w),
    ]);
    const invocation = model.run(sample, given, 'floats');
    return { invocation, observed: allTargets.flatMap((target) => target.channelsOf(invocation)) };
  };

  const inputs = [...model.uniforms, ...model.inputs, setting('gl_Quad', 'float', 4)];
  const source = { random: randomFor('fragment'), constants: model.constants };
  const samples = allTargets.length > 0 ? chooseSamples(inputs, source, attempt) : [];
  const invocations = samples.map((sample) => attempt(sample).invocation);
  const targets = writtenTargets(allTargets, invocations);
  const cases = samples.map((sample, i): FragmentCase => {
    const quad = quadOf(sample);
    const isDiscarded = invocations[i].end === 'discarded';
    return {
      job: {
        size: [WIDTH, HEIGHT],
        targets: targets.map(({ format }) => format),
        attributes: attributesOf(quad),
        ...bindUniforms(model.uniforms, sample, 'floats'),
      },
      pixel: quad.y * WIDTH + quad.x,
      results: targets.flatMap((target) =>
        isDiscarded ? times(4, () => new Scalar(0)) : target.channelsOf(invocations[i]),
      ),
    };
  });
  return { feeds, cases: targets.length > 0 ? cases : [] };
}
