/** Filtered lookups: OpenGL ES 3.0, sections 3.8.9 to 3.8.11. Operands and results are in `io`, as `LOOKUP` says. */
import { LOOKUP } from '../manifest';
import { acrossEdge, alongFace, faceCoordinate, faceOf, towardsFace } from './cube';
import type { BoundTexture, Level, Wrap } from './texture';

const { coordinate: COORDINATE, offset: OFFSET, texel: TEXEL } = LOOKUP;

/** A NaN gives `low`. */
function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

function wrapped(index: number, size: number, wrap: Wrap): number {
  if (index >= 0 && index < size) return index;
  if (wrap === 'clamp' || !Number.isFinite(index)) return clamp(index, 0, size - 1);
  const period = wrap === 'repeat' ? size : 2 * size;
  const phase = ((index % period) + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

export function clearTexel(io: Float64Array, alpha: number): void {
  io[TEXEL] = io[TEXEL + 1] = io[TEXEL + 2] = 0;
  io[TEXEL + 3] = alpha;
}

/** Adds a share of a texel that exists to the result. */
export function addTexel(
  io: Float64Array,
  { channels, shape, compare }: BoundTexture,
  { data, width, height, scale }: Level,
  x: number,
  y: number,
  z: number,
  weight: number,
): void {
  const at = ((z * height + y) * width + x) * channels;
  if (!shape.isShadow) for (let i = 0; i < channels; i++) io[TEXEL + i] += (weight * data[at + i]) / scale;
  else if (compare(scale > 1 ? clamp(io[LOOKUP.reference], 0, 1) : io[LOOKUP.reference], data[at] / scale))
    io[TEXEL] += weight;
}

/** The same for any texel: it wraps, or goes over the edge of a cube's face. */
function addTap(
  io: Float64Array,
  texture: BoundTexture,
  level: Level,
  x: number,
  y: number,
  z: number,
  weight: number,
): void {
  if (weight === 0) return;
  const { wraps, shape } = texture;
  const column = wrapped(x, level.width, wraps[0]);
  const row = wrapped(y, level.height, wraps[1]);
  if (!shape.isCube || (column === x && row === y)) {
    addTexel(io, texture, level, column, row, wrapped(z, level.depth, wraps[2]), weight);
  } else if (column !== x && row !== y) {
    // Only three texels meet at a corner.
    addTap(io, texture, level, column, y, z, weight / 3);
    addTap(io, texture, level, x, row, z, weight / 3);
    addTap(io, texture, level, column, row, z, weight / 3);
  } else {
    const [face, nextX, nextY] = acrossEdge(z % 6, x, y, level.width);
    addTexel(io, texture, level, nextX, nextY, z - (z % 6) + face, weight);
  }
}

/** How far along an axis the lookup is, in texels. */
function positionOn(io: Float64Array, { shape }: BoundTexture, axis: number, size: number): number {
  if (shape.isCube) return clamp(faceCoordinate(faceOf(io, COORDINATE), axis, io, COORDINATE), 0, 1) * size;
  if (axis >= shape.axes) return 0.5;
  const position = io[COORDINATE + axis] * (shape.isRectangle ? 1 : size) + io[OFFSET + axis];
  return Number.isFinite(position) ? position : 0;
}

function layerOf(io: Float64Array, { shape }: BoundTexture, { depth }: Level): number {
  const faces = shape.isCube ? 6 : 1;
  const layer = shape.isArray ? clamp(Math.floor(io[LOOKUP.layer] + 0.5), 0, depth / faces - 1) : 0;
  return layer * faces + (shape.isCube ? faceOf(io, COORDINATE) : 0);
}

function addLevel(io: Float64Array, texture: BoundTexture, level: Level, isLinear: boolean, weight: number): void {
  const u = positionOn(io, texture, 0, level.width);
  const v = positionOn(io, texture, 1, level.height);
  const w = texture.shape.axes === 3 ? positionOn(io, texture, 2, level.depth) : layerOf(io, texture, level) + 0.5;
  if (!isLinear) {
    const last = texture.shape.isCube ? level.width - 1 : Infinity;
    addTap(io, texture, level, Math.min(Math.floor(u), last), Math.min(Math.floor(v), last), Math.floor(w), weight);
    return;
  }
  const x = Math.floor(u - 0.5);
  const y = Math.floor(v - 0.5);
  const z = Math.floor(w - 0.5);
  const right = u - 0.5 - x;
  const up = v - 0.5 - y;
  const far = w - 0.5 - z;
  for (let slice = 0; slice < (far > 0 ? 2 : 1); slice++) {
    const share = weight * (slice === 0 ? 1 - far : far);
    addTap(io, texture, level, x, y, z + slice, share * (1 - right) * (1 - up));
    addTap(io, texture, level, x + 1, y, z + slice, share * right * (1 - up));
    addTap(io, texture, level, x, y + 1, z + slice, share * (1 - right) * up);
    addTap(io, texture, level, x + 1, y + 1, z + slice, share * right * up);
  }
}

/** The square of the number of texels that one pixel steps over, along the derivative at `at`. */
function squaredStride(io: Float64Array, { shape, levels: [base] }: BoundTexture, at: number): number {
  let sum = 0;
  for (let axis = 0; axis < shape.axes; axis++) {
    let slope = io[at + axis];
    if (shape.isCube) {
      const face = faceOf(io, COORDINATE);
      const major = towardsFace(face, io, COORDINATE);
      const turn = (alongFace(face, axis, io, COORDINATE) * towardsFace(face, io, at)) / major;
      slope = (alongFace(face, axis, io, at) - turn) / (2 * major);
    }
    sum += (slope * (shape.isRectangle ? 1 : axis === 0 ? base.width : axis === 1 ? base.height : base.depth)) ** 2;
  }
  return sum;
}

/** Adds the level of detail that the derivatives give to the bias. */
export function addLod(io: Float64Array, texture: BoundTexture): void {
  if (texture.levels.length === 0) return;
  io[LOOKUP.lod] +=
    Math.log2(Math.max(squaredStride(io, texture, LOOKUP.dx), squaredStride(io, texture, LOOKUP.dy))) / 2;
}

/** The longest way over two axes, so that a step round an edge counts whole. */
function strideOnCube(io: Float64Array, at: number): number {
  const x = Math.abs(io[at]);
  const y = Math.abs(io[at + 1]);
  const z = Math.abs(io[at + 2]);
  return Math.max(x + y, x + z, y + z);
}

/** The same from steps over the cube's surface, which give a quad one level even where it lies on several faces. */
export function addCubeLod(io: Float64Array, { levels }: BoundTexture): void {
  if (levels.length === 0) return;
  const stride = Math.max(strideOnCube(io, LOOKUP.dx), strideOnCube(io, LOOKUP.dy));
  io[LOOKUP.lod] += Math.log2((stride * levels[0].width) / 2);
}

function levelAt(lod: number, { levels, mipLinear }: BoundTexture): number {
  return clamp(mipLinear ? lod : Math.ceil(lod + 0.5) - 1, 0, levels.length - 1);
}

export function sample(io: Float64Array, texture: BoundTexture): void {
  const { levels } = texture;
  clearTexel(io, Number(levels.length === 0 || texture.channels < 4));
  if (levels.length === 0) return;
  const lod = io[LOOKUP.lod];
  const isLinear = lod > 0 ? texture.minLinear : texture.magLinear;
  const level = levelAt(lod, texture);
  const low = Math.floor(level);
  addLevel(io, texture, levels[low], isLinear, 1 - (level - low));
  if (level > low) addLevel(io, texture, levels[low + 1], isLinear, level - low);
}

export function queryLod(io: Float64Array, texture: BoundTexture): void {
  io[TEXEL] = levelAt(io[LOOKUP.lod], texture);
  io[TEXEL + 1] = io[LOOKUP.lod];
}

/** One channel of one of the four texels that a linear lookup would blend. */
export function gather(io: Float64Array, texture: BoundTexture, right: number, up: number, channel: number): number {
  const [level] = texture.levels;
  clearTexel(io, Number(!level || texture.channels < 4));
  if (level) {
    const x = Math.floor(positionOn(io, texture, 0, level.width) - 0.5) + right;
    const y = Math.floor(positionOn(io, texture, 1, level.height) - 0.5) + up;
    addTap(io, texture, level, x, y, layerOf(io, texture, level), 1);
  }
  return io[TEXEL + (channel & 3)];
}
