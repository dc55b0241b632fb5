/** Textures as users give them, and as lookups want them. */
import { checkOptions, InputError, type OptionRules, rule } from '@tepui/base';
import type { TextureShape } from '../manifest';

export type Filter = 'nearest' | 'linear';
export type Wrap = 'repeat' | 'clamp' | 'mirror';
export type Comparison = keyof typeof COMPARISONS;

export interface Sampler {
  /** The default of the next three. It is `linear`, but integer textures are never filtered. */
  readonly filter?: Filter;
  readonly minFilter?: Filter;
  readonly magFilter?: Filter;
  readonly mipmapFilter?: Filter;
  /** For all axes, or for each. Defaults to `repeat`, as in GL. */
  readonly wrap?: Wrap | readonly Wrap[];
  /** For a shadow sampler. Defaults to `less-equal`. */
  readonly compare?: Comparison;
}

/** An `ImageData` is one. */
export interface Texture extends Sampler {
  readonly width: number;
  readonly height?: number;
  /** Slices or layers. A cube has six faces for each layer: +x, -x, +y, -y, +z, -z. */
  readonly depth?: number;
  /**
   * One to four channels for each texel, from the row at t = 0. It is not copied. For a float sampler, unsigned arrays of 8
   * and 16 bits stand for 0 to 1.
   */
  readonly data: ArrayLike<number>;
  /** The levels after the first, or `true` to have them made. */
  readonly mipmaps?: boolean | readonly ArrayLike<number>[];
}

export interface Level {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly data: { [index: number]: number };
  /** What stands for 1. */
  readonly scale: number;
}

export interface BoundTexture {
  readonly shape: TextureShape;
  /** Empty if nothing is bound. */
  readonly levels: readonly Level[];
  readonly channels: number;
  readonly minLinear: boolean;
  readonly magLinear: boolean;
  readonly mipLinear: boolean;
  readonly wraps: readonly Wrap[];
  readonly compare: (reference: number, depth: number) => boolean;
  /** The level of detail can change what a lookup gives. */
  readonly needsLod: boolean;
}

const COMPARISONS = {
  never: (): boolean => false,
  less: (a: number, b: number): boolean => a < b,
  equal: (a: number, b: number): boolean => a === b,
  'less-equal': (a: number, b: number): boolean => a <= b,
  greater: (a: number, b: number): boolean => a > b,
  'not-equal': (a: number, b: number): boolean => a !== b,
  'greater-equal': (a: number, b: number): boolean => a >= b,
  always: (): boolean => true,
};

/** By tag, since a test runner's typed arrays may come from another realm. */
const SCALES: Readonly<Record<string, number | undefined>> = {
  '[object Uint8Array]': 0xff,
  '[object Uint8ClampedArray]': 0xff,
  '[object Uint16Array]': 0xffff,
};

const PLAIN: TextureShape = {
  kind: 'texture',
  name: 'sampler2D',
  size: 1,
  axes: 2,
  isCube: false,
  isRectangle: false,
  isArray: false,
  isShadow: false,
  isInteger: false,
};

function textureRules(): OptionRules<Texture> {
  const filter = rule.oneOf(['nearest', 'linear']);
  const wrap = rule.oneOf(['repeat', 'clamp', 'mirror']);
  const numbers = rule.satisfying('an array of numbers', (value) => typeof Object(value)[0] === 'number');
  return {
    width: rule.integer(1),
    height: rule.integer(1),
    depth: rule.integer(1),
    data: numbers,
    mipmaps: (value, name) => (Array.isArray(value) ? rule.listOf(numbers) : rule.boolean)(value, name),
    filter,
    minFilter: filter,
    magFilter: filter,
    mipmapFilter: filter,
    wrap: (value, name) => (Array.isArray(value) ? rule.listOf(wrap) : wrap)(value, name),
    compare: rule.oneOf(Object.keys(COMPARISONS)),
  };
}

/** Other members are let by, as a decoded image has many, and an `ImageData` inherits its own. */
function checkMembers(value: object, required: string[], subject: string): void {
  const rules = textureRules();
  try {
    checkOptions(Object.fromEntries(Object.keys(rules).map((key) => [key, Reflect.get(value, key)])), rules, required);
  } catch (error) {
    throw new InputError('invalid-input', `${subject}: ${error instanceof Error ? error.message : error}`);
  }
}

function halved({ width, height, depth }: Level, { axes }: TextureShape): Omit<Level, 'data' | 'scale'> {
  const half = (size: number): number => Math.max(1, size >> 1);
  return { width: half(width), height: half(height), depth: axes === 3 ? half(depth) : depth };
}

/** Each texel is a linear lookup at its centre, which is the mean of a box where the sizes are even. */
function shrink(from: Level, shape: TextureShape, channels: number): Level {
  const { width, height, depth } = halved(from, shape);
  const data = new Float32Array(width * height * depth * channels);
  const taps = (at: number, size: number, fromSize: number): [index: number, weight: number][] => {
    const center = ((at + 0.5) * fromSize) / size - 0.5;
    const low = Math.floor(center);
    const first: [number, number] = [low, 1 - (center - low)];
    return center === low ? [first] : [first, [low + 1, center - low]];
  };
  const columns = Array.from({ length: width }, (_, x) => taps(x, width, from.width));
  for (let row = 0; row < height * depth; row++) {
    for (const [z, zWeight] of taps(Math.floor(row / height), depth, from.depth)) {
      for (const [y, yWeight] of taps(row % height, height, from.height)) {
        for (let column = 0; column < width; column++) {
          for (const [x, xWeight] of columns[column]) {
            const source = ((z * from.height + y) * from.width + x) * channels;
            const weight = (xWeight * yWeight * zWeight) / from.scale;
            for (let i = 0; i < channels; i++)
              data[(row * width + column) * channels + i] += from.data[source + i] * weight;
          }
        }
      }
    }
  }
  return { width, height, depth, data, scale: 1 };
}

export function withSampler(
  { shape, levels, channels }: Pick<BoundTexture, 'shape' | 'levels' | 'channels'>,
  { filter = 'linear', minFilter, magFilter, mipmapFilter, wrap = 'repeat', compare = 'less-equal' }: Sampler,
): BoundTexture {
  const isLinear = (given = filter): boolean => given === 'linear' && !shape.isInteger;
  const wraps = [0, 1, 2].map((axis): Wrap => {
    if (shape.isRectangle || shape.isCube) return 'clamp';
    return typeof wrap === 'string' ? wrap : (wrap[axis] ?? 'repeat');
  });
  const [minLinear, magLinear, mipLinear] = [isLinear(minFilter), isLinear(magFilter), isLinear(mipmapFilter)];
  const needsLod = levels.length > 1 || minLinear !== magLinear;
  return { shape, levels, channels, minLinear, magLinear, mipLinear, wraps, compare: COMPARISONS[compare], needsLod };
}

export function unboundTexture(): BoundTexture {
  return withSampler({ shape: PLAIN, levels: [], channels: 4 }, {});
}

export function checkedSampler(value: object, subject: string): Sampler {
  checkMembers(value, [], subject);
  return { ...value };
}

export function bindTexture(shape: TextureShape, value: object, subject: string): BoundTexture {
  checkMembers(value, ['width', 'data'], subject);
  // Just checked.
  const texture = value as Texture;
  const { width, height = 1, depth = shape.isCube ? 6 : 1, data, mipmaps } = texture;
  const refuse = (fault: string): never => {
    throw new InputError('invalid-input', `${subject} has type ${shape.name}, so ${fault}`);
  };
  if (shape.isCube && (width !== height || (shape.isArray ? depth % 6 !== 0 : depth !== 6)))
    refuse(`it takes six square faces, not ${width} × ${height} × ${depth}`);
  if (!shape.isCube && !shape.isArray && shape.axes < 3 && depth > 1) refuse(`its depth must be 1, not ${depth}`);
  if (shape.axes === 1 && height > 1) refuse(`its height must be 1, not ${height}`);
  const channels = data.length / (width * height * depth);
  if (![1, 2, 3, 4].includes(channels))
    refuse(`its ${width * height * depth} texels take 1 to 4 numbers each, not ${data.length} in all`);

  const scaleOf = (texels: ArrayLike<number>): number =>
    shape.isInteger ? 1 : (SCALES[Object.prototype.toString.call(texels)] ?? 1);
  const levels: Level[] = [{ width, height, depth, data, scale: scaleOf(data) }];
  const most = 32 - Math.clz32(Math.max(width, height, shape.axes === 3 ? depth : 1));
  if (mipmaps === true) {
    if (shape.isInteger) refuse('its mipmaps must be given, and cannot be made');
    while (levels.length < most) levels.push(shrink(levels[levels.length - 1], shape, channels));
  } else if (mipmaps) {
    if (mipmaps.length >= most) refuse(`at this size it takes up to ${most - 1} mipmaps, not ${mipmaps.length}`);
    for (const texels of mipmaps) {
      const size = halved(levels[levels.length - 1], shape);
      const length = size.width * size.height * size.depth * channels;
      if (texels.length !== length) refuse(`its level ${levels.length} takes ${length} numbers, not ${texels.length}`);
      levels.push({ width: size.width, height: size.height, depth: size.depth, data: texels, scale: scaleOf(texels) });
    }
  }
  return withSampler({ shape, levels, channels }, texture);
}
