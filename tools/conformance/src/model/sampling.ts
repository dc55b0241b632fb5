/** Texture functions, with the freedom that drivers have in weighing texels and in choosing a level. */
import type { TextureForm, TextureRole, TextureType } from '@tepui/glsl-ir';
import { times } from '../inputs/random';
import type { Texture } from '../job/job';
import { Scalar, unknown } from './arithmetic';
import type { CallContext } from './functions';
import type { Scalars } from './operators';
import { extentOf, visitTexels } from './texels';

/** Filters commonly keep eight bits of a position between two texels, and of one between two levels. */
const WEIGHT_PRECISION = 2 ** -8;
/** A level comes from any of several estimates of a footprint, which differ by up to a factor of 2 (OpenGL ES 3.0 §3.8.10). */
const LEVEL_FREEDOM = 1;
const DEPTH_PRECISION = 2 ** -15;

export interface Lookup {
  readonly type: TextureType;
  readonly texture: Texture;
  readonly form: TextureForm;
  readonly args: readonly Scalars[];
  readonly hasDerivatives: boolean;
}

function argumentFor({ form, args }: Lookup, role: TextureRole): Scalars | undefined {
  return args[form.roles.indexOf(role)];
}

function fetch({ math }: CallContext, lookup: Lookup): Scalars {
  const { type, texture } = lookup;
  const [level] = argumentFor(lookup, 'lod') ?? [new Scalar(0)];
  const offset = argumentFor(lookup, 'offset') ?? [];
  const point = lookup.args[1].map((at, axis) => (offset[axis] ? math.add(at, offset[axis]) : at));
  const extent = extentOf(type, texture, level.value);
  const texels = level.error === 0 ? texture.levels[level.value] : undefined;
  if (!texels || point.some(({ value, error }, axis) => error > 0 || value < 0 || value >= extent[axis]))
    return times(4, unknown);
  const read = (lane: 'value' | 'right' | 'above', channel: number): number =>
    texels[4 * point.reduceRight((texel, at, axis) => texel * extent[axis] + at[lane], 0) + channel] ?? NaN;
  return times(4, (c) =>
    math.record(new Scalar(read('value', c), 0, read('right', c), read('above', c)), point[0], 0.1, point[1], 0.1),
  );
}

/** The level that is asked for, and how far from it a driver may be. `scales` turn coordinates into texels. */
function levelOf(context: CallContext, lookup: Lookup, point: Scalars, scales: readonly number[]): [number, number] {
  const [explicit] = argumentFor(lookup, 'lod') ?? [];
  if (explicit) return [explicit.value, explicit.error + (Number.isInteger(explicit.value) ? 0 : WEIGHT_PRECISION)];
  const [ddx, ddy] = [argumentFor(lookup, 'ddx'), argumentFor(lookup, 'ddy')];
  if (!ddx && !lookup.hasDerivatives) return [0, 0];
  if (!ddx && context.hasDiverged) return [0, Infinity];
  const length = (of: (axis: number) => number): number => Math.hypot(...scales.map((scale, axis) => scale * of(axis)));
  const footprint = Math.max(
    length((axis) => (ddx ? ddx[axis].value : point[axis].right - point[axis].value)),
    length((axis) => (ddy ? ddy[axis].value : point[axis].above - point[axis].value)),
    1e-9,
  );
  const doubt = length((axis) => (ddx && ddy ? ddx[axis].error + ddy[axis].error : 2 * point[axis].error));
  const [bias = new Scalar(0)] = argumentFor(lookup, 'bias') ?? [];
  return [Math.log2(footprint) + bias.value, LEVEL_FREEDOM + Math.log2(1 + doubt / footprint) + bias.error];
}

/** `reference` is what a shadow look-up compares with. */
function filter(lookup: Lookup, point: readonly number[], level: number, reference: number): number[] {
  const { type, texture } = lookup;
  const clamped = Math.min(Math.max(level, 0), texture.levels.length - 1);
  const offset = argumentFor(lookup, 'offset');
  const channels = type.shadow ? 1 : 4;
  const sums = times(channels, () => 0);
  for (let at = Math.floor(clamped); at <= Math.ceil(clamped); at++) {
    const texels = texture.levels[at];
    const extent = extentOf(type, texture, at);
    const moved = offset ? point.map((value, axis) => value + (offset[axis]?.value ?? 0) / extent[axis]) : point;
    visitTexels(type, texture, at, moved, (texel, share) => {
      const weight = share * (1 - Math.abs(clamped - at));
      if (type.shadow) sums[0] += weight * Number(Math.min(Math.max(reference, 0), 1) <= texels[texel]);
      else for (let c = 0; c < channels; c++) sums[c] += weight * texels[4 * texel + c];
    });
  }
  return sums;
}

function sample(context: CallContext, lookup: Lookup): Scalars {
  const { math } = context;
  const { type, texture, form } = lookup;
  const given = lookup.args[1];
  const all = form.projective ? given.slice(0, -1).map((at) => math.divide(at, given[given.length - 1])) : given;
  const axes = type.dimension === '2D' ? 2 : 3;
  const point = all.slice(0, axes + Number(type.arrayed));
  const reference = type.shadow ? all[point.length] : new Scalar(0);
  const values = point.map(({ value }) => value);
  const reach = type.dimension === 'Cube' ? Math.max(...values.map(Math.abs)) : 1;
  const scales = times(axes, (axis) => texture.size[type.dimension === 'Cube' ? 0 : axis] / reach);
  const [level, freedom] = levelOf(context, lookup, point, scales);
  // In texels. A layer's number is rounded, and the rest is weighed.
  const doubts = point.map(({ error }, axis) => error * (scales[axis] ?? 1) + WEIGHT_PRECISION);
  const channels = type.shadow ? 1 : 4;
  if (!Number.isFinite(level + freedom + reference.error + doubts.reduce((a, b) => a + b)))
    return times(channels, unknown);

  const centre = filter(lookup, values, level, reference.value);
  const errors = times(channels, () => 0);
  const widen = (...others: number[][]): void => {
    for (let c = 0; c < channels; c++) errors[c] += Math.max(...others.map((other) => Math.abs(other[c] - centre[c])));
  };
  const coarse = 2 ** Math.min(Math.max(0, Math.ceil(level + freedom)), texture.levels.length - 1);
  for (const [axis, doubt] of doubts.entries()) {
    const step = (doubt + (coarse - 1) * WEIGHT_PRECISION) / (scales[axis] ?? 1);
    const moved = (by: number): number[] => values.map((value, i) => (i === axis ? value + by : value));
    widen(filter(lookup, moved(step), level, reference.value), filter(lookup, moved(-step), level, reference.value));
  }
  if (freedom > 0 && level + freedom > 0) {
    const levels = [level - freedom, level + freedom, Math.floor(level + freedom), Math.ceil(level - freedom)];
    widen(
      ...levels
        .filter((at) => Math.abs(at - level) <= freedom)
        .map((at) => filter(lookup, values, at, reference.value)),
    );
  }
  if (type.shadow) {
    const slack = reference.error + DEPTH_PRECISION;
    widen(
      filter(lookup, values, level, reference.value + slack),
      filter(lookup, values, level, reference.value - slack),
    );
  }
  // The ends of a range tell of its middle only while it is shorter than a texel.
  const isWide = doubts.some((doubt) => doubt > 0.25);
  const [right, above] = (['right', 'above'] as const).map((lane) =>
    lookup.hasDerivatives
      ? filter(
          lookup,
          point.map((at) => at[lane]),
          level,
          reference[lane],
        )
      : centre,
  );
  const where = [...all, ...(argumentFor(lookup, 'lod') ?? [])].reduce((a, b) =>
    math.record(new Scalar(1), a, 1, b, 1),
  );
  return centre.map((value, c) => {
    const error = isWide ? Infinity : errors[c] + (type.texel === 'float' ? 2 ** -14 * Math.abs(value) : 0);
    return math.record(new Scalar(value, error, right[c], above[c]), where, type.shadow ? errors[c] * 16 : 0.25);
  });
}

export function lookUp(context: CallContext, lookup: Lookup, components: number): Scalars {
  const { type, texture, form } = lookup;
  if (form.action === 'sample') return sample(context, lookup);
  if (form.action === 'fetch') return fetch(context, lookup);
  const [level] = argumentFor(lookup, 'lod') ?? [];
  if (form.action !== 'size' || !level || level.error > 0 || !texture.levels[level.value])
    return times(components, unknown);
  return times(components, (axis) => new Scalar(extentOf(type, texture, level.value)[axis]));
}
