/** Chooses a level where WGSL's functions will not: OpenGL 4.6 section 8.14. */
import { VEC2 } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';
import { reshape, slice } from '../code/build';
import { CubeFace } from './cube-faces';
import type { Operands, TextureAccess } from './texture-access';

/** From the lookup's gradients, or else its coordinate's derivatives. */
function levelOfDetail(access: TextureAccess, { coordinate, ddx, ddy }: Operands): Value {
  const { b } = access;
  const position = slice(b, coordinate, 0, access.count);
  const face = access.type.dimension === 'Cube' && new CubeFace(b, position);
  const extent = access.extent('float');
  const rate = (change: Value): Value =>
    b.op('length', b.op('mul', face ? face.gradient(change) : access.widen(change), extent));
  const fastest = b.op('max', rate(ddx ?? b.op('dFdx', position)), rate(ddy ?? b.op('dFdy', position)));
  return b.op('log2', b.op('max', fastest, b.float(1e-30)));
}

function lastLevel(access: TextureAccess): Value {
  return access.b.op('sub', access.query('textureNumLevels'), access.b.int(1));
}

/** The level that a sampler reads if it does not blend levels. */
export function nearestLevel(access: TextureAccess, operands: Operands): Value {
  const { b } = access;
  const { lod, bias } = operands;
  if (access.type.dimension === 'Rect' || (lod?.op === 'const' && lod.data[0] <= 0.5)) return b.int(0);
  const base = lod ?? levelOfDetail(access, operands);
  const level = reshape(b, b.op('ceil', b.op('sub', bias ? b.op('add', base, bias) : base, b.float(0.5))), 'int');
  return b.op('clamp', level, b.int(0), lastLevel(access));
}

/** WGSL cannot ask the sampler, so this is the answer of one that blends levels and has no limits, as `layout` says. */
export function queryLevelOfDetail(access: TextureAccess, operands: Operands): Value {
  const { b } = access;
  const lod = levelOfDetail(access, operands);
  return b.construct(VEC2, [b.op('clamp', lod, b.float(0), b.convert(lastLevel(access), 'float')), lod]);
}
