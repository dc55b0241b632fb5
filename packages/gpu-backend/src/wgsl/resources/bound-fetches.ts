/**
 * In WebGL 2, `texelFetch` outside a texture gives zero (WebGL 2.0, "Texel Fetches"), and filters count on that at the
 * edges. WGSL may give any texel instead, so each fetch goes through a function that tests its coordinate
 * and its level.
 */

import { getOrMake } from '@tepui/base';
import { INT, type TextureForm, type Type } from '@tepui/glsl-ir';
import {
  Builder,
  createNirFunction,
  createNirVariable,
  createParam,
  filledConst,
  type NirFunction,
  type NirShader,
  rewriteShader,
  type Texture,
} from '@tepui/nir';
import { TEXTURE_SIZE, textureOperand } from '../../legalize/texture-operands';
import { TextureAccess } from './texture-access';

const FETCH: TextureForm = { action: 'fetch', projective: false, roles: ['sampler', 'coordinate', 'lod'] };
const LEVELS: TextureForm = { action: 'levels', projective: false, roles: ['sampler'] };

function boundedFetch({ type, args }: Texture): NirFunction {
  const map = createNirVariable('map', args[0].type, 'parameter').place;
  const [texel, level] = [createParam('texel', args[1].type), createParam('level', INT)];
  const fn = createNirFunction(`texelFetch_${map.type.name}`, type, [map, texel, level]);
  const b = new Builder(fn);
  const access = new TextureAccess(b, map);
  const isInLevel = access.isInside(texel, b.texture(TEXTURE_SIZE, texel.type, [map, level]));
  const isInside = b.select(access.isInside(level, b.texture(LEVELS, INT, [map])), isInLevel, b.bool(false));
  b.jump('return', [b.select(isInside, b.texture(FETCH, type, [map, texel, level]), filledConst(type, 0))]);
  return fn;
}

export function boundFetches(shader: NirShader): void {
  const functions = new Map<Type, NirFunction>();
  rewriteShader(shader, (fetch, b) => {
    const level = fetch.op === 'texture' && fetch.data.action === 'fetch' && textureOperand(fetch, 'lod');
    if (!level) return undefined;
    const [map, texel] = fetch.args;
    const fn = getOrMake(functions, map.type, () => boundedFetch(fetch));
    const offset = textureOperand(fetch, 'offset');
    // An offset leaves an array's layer alone.
    const step = offset && offset.type !== texel.type ? b.construct(texel.type, [offset, b.int(0)]) : offset;
    return b.call(fn, [map, step ? b.op('add', texel, step) : texel, level]);
  });
  shader.functions = [...functions.values(), ...shader.functions];
}
