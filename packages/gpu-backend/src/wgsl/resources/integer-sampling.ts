/** WGSL cannot sample an integer texture, so these fetch what a nearest-texel sampler would have read. */
import { IVEC2, type Type } from '@tepui/glsl-ir';
import { type Builder, createConst, filledConst, type Value } from '@tepui/nir';
import { native, slice } from '../code/build';
import type { WgslOptions } from '../options';
import { CubeFace, texelAcrossEdge } from './cube-faces';
import { nearestLevel } from './level-of-detail';
import type { Operands, TextureAccess } from './texture-access';

type Wrap = WgslOptions['integerTextureWrap'];

/** The order of `textureGather`'s results, from the texel with the lowest coordinates. */
const FOOTPRINT = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

function wrapTexel({ b, type }: TextureAccess, texel: Value, extent: Value, wrap: Wrap): Value {
  const last = (size: Value): Value => b.op('sub', size, b.int(1));
  const repeat = (period: Value): Value => b.op('rem', b.op('add', b.op('rem', texel, period), period), period);
  if (wrap === 'clamp-to-edge' || type.dimension === 'Cube' || type.dimension === 'Rect')
    return b.op('clamp', texel, filledConst(texel.type, 0), last(extent));
  if (wrap !== 'mirror-repeat') return repeat(extent);
  const period = b.op('mul', extent, b.int(2));
  const repeated = repeat(period);
  return b.op('min', repeated, b.op('sub', last(period), repeated));
}

/** The position in the view, on which face if that is a cube's, and GLSL's layer. */
function locate(access: TextureAccess, coordinate: Value): { position: Value; face?: Value; layer?: Value } {
  const { b, type } = access;
  const position = access.widen(slice(b, coordinate, 0, access.count), 0.5);
  const layer = type.arrayed
    ? b.op('clamp', access.layer(coordinate), b.int(0), b.op('sub', access.layers(), b.int(1)))
    : undefined;
  if (type.dimension !== 'Cube') return { position, layer };
  const face = new CubeFace(b, position);
  return { position: face.position(), face: face.index(), layer };
}

/** The operand for the view's layer, if it has layers. */
function viewLayer(b: Builder, layer?: Value, face?: Value): Value[] {
  if (layer && face) return [b.op('add', b.op('mul', layer, b.int(6)), face)];
  const only = layer ?? face;
  return only ? [only] : [];
}

/** A texel of level 0, wrapped by the sampler: the last of each channel's footprint. */
function gatherTexel(access: TextureAccess, type: Type, sampler: Value, texel: Value, layer: Value[]): Value {
  const { b } = access;
  // Some GPUs start an integer footprint half a texel late. From here, both ways start at this texel.
  const position = b.op('div', b.op('add', b.convert(texel, 'float'), b.float(0.75)), access.extent('float'));
  const channels = [0, 1, 2, 3].map((channel) =>
    slice(b, native(b, 'textureGather', type, b.int(channel), access.texture, sampler, position, ...layer), 3, 1),
  );
  return b.construct(type, channels);
}

/** A sampler, where there is one, wraps level 0. WGSL has no way to put it to another level. */
export function sampleInteger(
  access: TextureAccess,
  type: Type,
  operands: Operands,
  sampler: Value | undefined,
  wrap: Wrap,
): Value {
  const { b } = access;
  const { position, face, layer } = locate(access, operands.coordinate);
  const layers = viewLayer(b, layer, face);
  const level = nearestLevel(access, operands);
  const extent = access.extent('int', level);
  const nearest = b.convert(b.op('floor', b.op('mul', position, b.convert(extent, 'float'))), 'int');
  const texel = operands.offset ? b.op('add', nearest, access.widen(operands.offset)) : nearest;
  const load = (at: Value): Value => access.texel('textureLoad', type, [access.texture, at, ...layers, level]);
  const loadWrapped = (): Value => load(wrapTexel(access, texel, extent, wrap));
  if (!sampler) return loadWrapped();
  const isInside = access.isInside(texel, extent);
  const gather = (): Value => gatherTexel(access, type, sampler, texel, layers);
  if (level.op === 'const') return b.choose(isInside, () => load(texel), gather);
  return b.choose(b.select(isInside, b.bool(true), b.op('gt', level, b.int(0))), loadWrapped, gather);
}

/** For a texture that has no sampler. */
export function gatherInteger(access: TextureAccess, type: Type, operands: Operands, wrap: Wrap): Value {
  const { b } = access;
  const { offset, component } = operands;
  const { position, face, layer } = locate(access, operands.coordinate);
  const extent = access.extent('int');
  const scaled = b.op('sub', b.op('mul', position, b.convert(extent, 'float')), b.float(0.5));
  const lowest = b.convert(b.op('floor', scaled), 'int');
  const corner = offset ? b.op('add', lowest, offset) : lowest;
  const texels = FOOTPRINT.map((step) => {
    const texel = b.op('add', corner, createConst(IVEC2, step));
    const found = face ? texelAcrossEdge(b, face, texel, slice(b, extent, 0, 1)) : { texel, face };
    const address = [wrapTexel(access, found.texel, extent, wrap), ...viewLayer(b, layer, found.face)];
    const value = access.texel('textureLoad', type, [access.texture, ...address, b.int(0)]);
    return slice(b, value, component?.op === 'const' ? Number(component.data[0]) : 0, 1);
  });
  return b.construct(type, texels);
}
