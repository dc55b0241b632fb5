/** Random values for an input, from its type and the numbers in the program alone. */
import type { NumericType } from '@tepui/glsl-ir';
import type { Input, Sample } from './inputs';
import { below, pick, type Random, times } from './random';
import { TEXTURE_VARIANTS } from './textures';

export interface Source {
  readonly random: Random;
  /** Those of the program. */
  readonly constants: readonly number[];
}

/** Gives floats of one kind. */
export type Style = (source: Source) => number;

const fraction: Style = ({ random }) => random(0.05, 0.95);
const signed: Style = ({ random }) => random(-1, 1);
const anySize: Style = ({ random }) => 2 ** random(-8, 8);

/** What most programs are written for, and so the place to start. */
export const USUAL = fraction;

export const STYLES: readonly Style[] = [
  fraction,
  fraction,
  fraction,
  signed,
  signed,
  ({ random }) => random(1, 4),
  ({ random }) => random(-4, 4),
  ({ random }) => random(0.005, 0.1),
  anySize,
  (source) => anySize(source) * pick([-1, 1], source.random),
  ({ random }) => below(4, random),
  ({ random }) => pick([0, 1, 2, 4, 8, 16, 64], random),
  ({ random, constants }) => pick(constants, random),
  ({ random, constants }) => pick(constants, random) * random(0.9, 1.1),
];

function whole({ random, constants }: Source, isSigned: boolean): number {
  const own = pick(constants.filter(Number.isInteger), random);
  const value = pick([below(4, random), below(4, random), below(17, random), own, own, -1], random);
  return isSigned ? value : Math.abs(value);
}

/** Close enough to the identity that a chain of them keeps a mesh in view, and far enough that a transpose shows. */
function nearIdentity({ components, rows }: NumericType, spread: number, random: Random): number[] {
  return times(components, (i) => Number(Math.floor(i / rows) === i % rows) + random(-spread, spread));
}

function element(type: NumericType, style: Style, source: Source): number[] {
  const { random } = source;
  if (type.scalar === 'bool') return times(type.components, () => below(2, random));
  if (type.scalar !== 'float')
    return times(type.components, () => (style === USUAL ? below(4, random) : whole(source, type.scalar === 'int')));
  if (type.kind === 'matrix' && style === USUAL) return nearIdentity(type, pick([0.03, 0.1, 0.3], random), random);
  return times(type.components, () => style(source));
}

export function drawValues({ type, elements }: Input, style: Style, source: Source): number[] {
  if (!('scalar' in type)) return [below(style === USUAL ? 5 : TEXTURE_VARIANTS, source.random)];
  const values = times(elements, () => element(type, style, source)).flat();
  return type.scalar === 'float' ? values.map(Math.fround) : values;
}

/** `wildness` is the share of the inputs that get a style at random. */
export function drawSample(inputs: readonly Input[], wildness: number, source: Source): Sample {
  const { random } = source;
  const styleOf = (): Style => (random(0, 1) < wildness ? pick(STYLES, random) : USUAL);
  return Object.fromEntries(inputs.map((input) => [input.name, drawValues(input, styleOf(), source)]));
}

/** New values for all of an input or for one of its scalars, or its old ones at another size or sign. */
export function changeValues(input: Input, old: readonly number[], source: Source): number[] {
  const { random } = source;
  const drawn = drawValues(input, pick(STYLES, random), source);
  const isFloat = 'scalar' in input.type && input.type.scalar === 'float';
  const factor = pick([-1, 0.25, 4, random(0.7, 1.4), random(0.7, 1.4)], random);
  const changed = isFloat && below(4, random) === 0 ? old.map((value) => Math.fround(value * factor)) : drawn;
  const only = below(2, random) === 0 ? below(old.length, random) : undefined;
  return old.map((value, i) => (only === undefined || i === only ? changed[i] : value));
}
