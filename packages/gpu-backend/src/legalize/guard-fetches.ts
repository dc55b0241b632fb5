/**
 * In WebGL 2, `texelFetch` outside a texture gives zero (WebGL 2.0, "Texel Fetches"). In Vulkan and GL even making such
 * a fetch is undefined, so the first texel is fetched in its place and thrown away.
 */

import { INT, type TextureForm } from '@tepui/glsl-ir';
import { type Builder, filledConst, type NirShader, rewriteShader, type Value } from '@tepui/nir';
import { TEXTURE_SIZE, textureOperand } from './texture-operands';

const FETCH: TextureForm = { action: 'fetch', projective: false, roles: ['sampler', 'coordinate', 'lod'] };
const LEVELS: TextureForm = { action: 'levels', projective: false, roles: ['sampler'] };

/** What is negative becomes very large. */
const isBelow = (b: Builder, value: Value, end: Value): Value =>
  b.op('lt', b.convert(value, 'uint'), b.convert(end, 'uint'));

const orZero = (b: Builder, condition: Value, value: Value): Value =>
  b.select(condition, value, filledConst(value.type, 0));

/** Without `countsLevels`, a level that does not exist is taken to have a size of zero. */
export function guardFetches(shader: NirShader, countsLevels: boolean): void {
  rewriteShader(shader, (fetch, b) => {
    const wanted = fetch.op === 'texture' && fetch.data.action === 'fetch' && textureOperand(fetch, 'lod');
    if (!wanted) return undefined;
    const [map, coordinate] = fetch.args;
    const offset = textureOperand(fetch, 'offset');
    // An offset leaves an array's layer alone.
    const step = offset && offset.type !== coordinate.type ? b.construct(coordinate.type, [offset, b.int(0)]) : offset;
    const texel = step ? b.op('add', coordinate, step) : coordinate;

    const isFirstLevel = wanted.op === 'const' && wanted.data[0] === 0;
    const hasLevel = countsLevels && !isFirstLevel && isBelow(b, wanted, b.texture(LEVELS, INT, [map]));
    const level = hasLevel ? orZero(b, hasLevel, wanted) : wanted;
    const isInLevel = b.op('all', isBelow(b, texel, b.texture(TEXTURE_SIZE, texel.type, [map, level])));
    const isInside = hasLevel ? b.select(hasLevel, isInLevel, b.bool(false)) : isInLevel;
    return orZero(b, isInside, b.texture(FETCH, fetch.type, [map, orZero(b, isInside, texel), level]));
  });
}
