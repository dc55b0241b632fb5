/** WGSL cannot sample an integer texture, so these fetch what a nearest-texel sampler would have read. */
import { IVEC2, type TextureRole, type Type } from '@tepui/glsl-ir';
import { type Builder, createConst, filledConst, type Value } from '@tepui/nir';
import { reshape, slice } from '../code/build';
import type { WgslOptions } from '../options';
import type { TextureAccess } from './texture-access';

export type Operands = Partial<Record<TextureRole, Value>> & { coordinate: Value };
type Wrap = WgslOptions['integerTextureWrap'];

/** The order of `textureGather`'s results, from the texel with the lowest coordinates. */
const FOOTPRINT = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

function wrapTexel(b: Builder, texel: Value, extent: Value, wrap: Wrap): Value {
  const last = (size: Value): Value => b.op('sub', size, b.int(1));
  const repeat = (period: Value): Value => b.op('rem', b.op('add', b.op('rem', texel, period), period), period);
  if (wrap === 'clamp-to-edge') return b.op('clamp', texel, filledConst(texel.type, 0), last(extent));
  if (wrap !== 'mirror-repeat') return repeat(extent);
  const period = b.op('mul', extent, b.int(2));
  const repeated = repeat(period);
  return b.op('min', repeated, b.op('sub', last(period), repeated));
}

/** The position in the view, and its layer if the view has layers. */
function locate(access: TextureAccess, coordinate: Value): { position: Value; layer: Value[] } {
  const { b, type } = access;
  const position = access.widen(slice(b, coordinate, 0, access.count), 0.5);
  const layer =
    type.arrayed && b.op('clamp', access.layer(coordinate), b.int(0), b.op('sub', access.layers(), b.int(1)));
  if (type.dimension !== 'Cube') return { position, layer: layer ? [layer] : [] };
  const cube = access.onCube(position);
  return { position: cube.position, layer: [layer ? b.op('add', b.op('mul', layer, b.int(6)), cube.face) : cube.face] };
}

function load(access: TextureAccess, type: Type, texel: Value, layer: Value[], level: Value, wrap: Wrap): Value {
  const mode = access.type.dimension === 'Cube' || access.type.dimension === 'Rect' ? 'clamp-to-edge' : wrap;
  const wrapped = wrapTexel(access.b, texel, access.extent('int', level), mode);
  return access.texel('textureLoad', type, [access.texture, wrapped, ...layer, level]);
}

function nearestLevel(access: TextureAccess, position: Value, operands: Operands): Value {
  const { b } = access;
  const { coordinate, lod, bias, ddx, ddy } = operands;
  if (lod?.op === 'const' && lod.data[0] <= 0.5) return b.int(0);
  const gradient = (change: Value | undefined): Value | undefined => {
    if (!change || access.type.dimension !== 'Cube') return change && access.widen(change);
    return b.op('sub', access.onCube(b.op('add', slice(b, coordinate, 0, 3), change)).position, position);
  };
  const base = lod ?? access.levelOfDetail(position, gradient(ddx), gradient(ddy));
  const level = reshape(b, b.op('ceil', b.op('sub', bias ? b.op('add', base, bias) : base, b.float(0.5))), 'int');
  return b.op('clamp', level, b.int(0), b.op('sub', access.query('textureNumLevels'), b.int(1)));
}

export function sampleInteger(access: TextureAccess, type: Type, operands: Operands, wrap: Wrap): Value {
  const { position, layer } = locate(access, operands.coordinate);
  const level = nearestLevel(access, position, operands);
  const texel = access.b.convert(
    access.b.op('floor', access.b.op('mul', position, access.extent('float', level))),
    'int',
  );
  const moved = operands.offset ? access.b.op('add', texel, access.widen(operands.offset)) : texel;
  return load(access, type, moved, layer, level, wrap);
}

export function gatherInteger(access: TextureAccess, type: Type, operands: Operands, wrap: Wrap): Value {
  const { b } = access;
  const { offset, component } = operands;
  const { position, layer } = locate(access, operands.coordinate);
  const scaled = b.op('sub', b.op('mul', position, access.extent('float')), b.float(0.5));
  const lowest = b.convert(b.op('floor', scaled), 'int');
  const corner = offset ? b.op('add', lowest, offset) : lowest;
  const texels = FOOTPRINT.map((step) => {
    const texel = load(access, type, b.op('add', corner, createConst(IVEC2, step)), layer, b.int(0), wrap);
    return slice(b, texel, component?.op === 'const' ? component.data[0] : 0, 1);
  });
  return b.construct(type, texels);
}
