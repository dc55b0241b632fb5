import {
  axisCount,
  FLOAT,
  INT,
  isTexture,
  numericType,
  numericTypeOf,
  type TextureRole,
  type TextureType,
  type Type,
  UINT,
  VEC4,
} from '@tepui/glsl-ir';
import { type Builder, createConst, filledConst, type Value } from '@tepui/nir';
import { native, reshape, slice } from '../code/build';
import { isSampled } from './texture-shape';

export type Operands = Partial<Record<TextureRole, Value>> & { coordinate: Value };

/** Builds the basic operations on one texture or image, over the view that stands for it in WebGPU. */
export class TextureAccess {
  readonly type: TextureType;
  /** The components of GLSL's coordinate, without the layer. */
  readonly count: number;

  constructor(
    readonly b: Builder,
    readonly texture: Value,
  ) {
    if (!isTexture(texture.type)) throw new Error(`'${texture.type.name}' is not a texture`);
    this.type = texture.type;
    this.count = axisCount(this.type);
  }

  /** A 1D coordinate, offset or gradient as one in a 2D texture with a single row. */
  widen(value: Value, y = 0): Value {
    if (this.count > 1) return value;
    const type = numericType(numericTypeOf(value).scalar, 2);
    if (value.op === 'const') return createConst(type, [value.data[0], y]);
    return this.b.construct(type, [value, filledConst(value.type, y)]);
  }

  /** The width and height of the view, and the depth of a 3D one. */
  extent(scalar: 'int' | 'uint' | 'float', level?: Value): Value {
    const type = numericType('uint', this.type.dimension === '3D' ? 3 : 2);
    return this.b.convert(native(this.b, 'textureDimensions', type, this.texture, ...(level ? [level] : [])), scalar);
  }

  query(name: 'textureNumLevels' | 'textureNumLayers' | 'textureNumSamples'): Value {
    return this.b.convert(native(this.b, name, UINT, this.texture), 'int');
  }

  /** In GLSL's sense: a cube array's layers are cubes. */
  layers(): Value {
    const layers = this.query('textureNumLayers');
    return this.type.dimension === 'Cube' && !isSampled(this.type) ? this.b.op('div', layers, this.b.int(6)) : layers;
  }

  /** As `textureSize` and `imageSize` give it. */
  size(type: Type, level?: Value): Value {
    const { b } = this;
    const extent = this.extent('int', level);
    if (this.type.dimension === 'Buffer') return b.op('mul', slice(b, extent, 0, 1), slice(b, extent, 1, 1));
    const size = this.count === 1 ? slice(b, extent, 0, 1) : extent;
    return this.type.arrayed ? b.construct(type, [size, this.layers()]) : size;
  }

  /** WGSL's operands for one of GLSL's integer coordinates: the texel, then any layer. */
  address(coordinate: Value, offset?: Value): Value[] {
    const { b, type } = this;
    if (type.dimension === 'Buffer') {
      const width = slice(b, this.extent('int'), 0, 1);
      return [b.construct(numericType('int', 2), [b.op('rem', coordinate, width), b.op('div', coordinate, width)])];
    }
    const count = type.dimension === 'Cube' ? 2 : this.count;
    const texel = slice(b, coordinate, 0, count);
    const address = [this.widen(offset ? b.op('add', texel, offset) : texel)];
    if (coordinate.type.components > count) address.push(slice(b, coordinate, count, 1));
    return address;
  }

  /** A depth texture gives one number, which GLSL sees as red. */
  texel(name: string, type: Type, args: Value[], convergent = false): Value {
    const { b } = this;
    const isRed = this.type.shadow && type === VEC4 && name !== 'textureGather' && name !== 'textureGatherCompare';
    const effect = this.type.kind === 'image' ? 'read' : 'none';
    const value = b.target(name, isRed ? FLOAT : type, args, { effect, convergent });
    return isRed ? b.construct(VEC4, [value, b.float(0), b.float(0), b.float(1)]) : value;
  }

  /** The nearest layer to the last component of a sampling coordinate. */
  layer(coordinate: Value): Value {
    const { b } = this;
    const layer = slice(b, coordinate, this.count, 1);
    if (layer.op === 'const') return b.int(Math.max(0, Math.floor(Number(layer.data[0]) + 0.5)));
    return layer.op === 'convert' && layer.args[0].type === INT
      ? layer.args[0]
      : reshape(b, b.op('add', layer, b.float(0.5)), 'int');
  }

  /** Whether an index, or each of several, is from 0 to below its limit. */
  isInside(index: Value, limit: Value): Value {
    const { b } = this;
    // What is negative becomes very large.
    const isBelow = b.op('lt', reshape(b, index, 'uint'), b.convert(limit, 'uint'));
    return isBelow.type.kind === 'scalar' ? isBelow : b.op('all', isBelow);
  }
}
