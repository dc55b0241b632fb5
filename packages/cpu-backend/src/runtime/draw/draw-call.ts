import { checkOptions, InputError, type OptionRules, rule } from '@tepui/base';
import { isList } from '../values';

/** In pixels, from the bottom left corner, as in GL. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface AttributeData {
  /** The numbers of each vertex in turn, or of one that stands for all. */
  readonly data: ArrayLike<number>;
  /** How many numbers a vertex has, if a vector is given in part. The rest come from (0, 0, 0, 1). */
  readonly size?: number;
  /** Steps once for this many instances, and not for each vertex. */
  readonly divisor?: number;
}

export type PixelFormat = 'rgba8' | 'float';

export interface DrawCall<Format extends PixelFormat = PixelFormat> {
  /** Of the whole target. */
  readonly width: number;
  readonly height: number;
  /** The part to draw, whose pixels are the same as in the whole. Defaults to all of it. */
  readonly region?: Region;
  /** Defaults to `rgba8`. */
  readonly format?: Format;
  /**
   * With no vertex shader, the whole target is drawn, and these are the fragment shader's inputs at its corners: bottom
   * left, bottom right, top left, top right.
   */
  readonly attributes?: Readonly<Record<string, number | ArrayLike<number> | AttributeData>>;
  /** Defaults to `triangles`. */
  readonly mode?: 'triangles' | 'triangle-strip' | 'triangle-fan';
  /** Of vertices. Defaults to as many as the indices or the attributes hold. */
  readonly count?: number;
  readonly indices?: ArrayLike<number>;
  readonly instances?: number;
  /** Counter-clockwise triangles are the front. */
  readonly cull?: 'none' | 'back' | 'front';
  /** Keeps a fragment only if it is nearer than the last. */
  readonly depthTest?: boolean;
}

export interface Picture<Format extends PixelFormat = PixelFormat> {
  /**
   * For each colour target, the four channels of each pixel of the region, bottom row first. What is not written is zero.
   * Floats come in a `Float64Array`, which also holds an integer output exactly.
   */
  readonly targets: (Format extends 'float' ? Float64Array : Uint8ClampedArray)[];
  /** With `depthTest`. */
  readonly depth?: Float32Array;
}

const LARGEST_SIDE = 32768;

export function drawRules(): OptionRules<DrawCall> {
  const side = rule.integer(1, LARGEST_SIDE);
  const count = rule.integer(0);
  const list = rule.satisfying('an array of numbers', isList);
  const attribute = rule.fields({ data: list, size: rule.integer(1), divisor: count }, ['data']);
  return {
    width: side,
    height: side,
    region: rule.fields({ x: count, y: count, width: count, height: count }, ['x', 'y', 'width', 'height']),
    format: rule.oneOf(['rgba8', 'float']),
    attributes: rule.recordOf((value, name) => typeof value === 'number' || isList(value) || attribute(value, name)),
    mode: rule.oneOf(['triangles', 'triangle-strip', 'triangle-fan']),
    count,
    indices: list,
    instances: count,
    cull: rule.oneOf(['none', 'back', 'front']),
    depthTest: rule.boolean,
  };
}

/** Checks a call, and gives the region that it draws. */
export function regionOf(call: DrawCall): Region {
  checkOptions(call, drawRules(), ['width', 'height']);
  const { width, height, region = { x: 0, y: 0, width, height } } = call;
  if (region.x + region.width > width || region.y + region.height > height)
    throw new InputError('invalid-input', `option 'region' reaches outside the target of ${width} × ${height}`);
  return region;
}
