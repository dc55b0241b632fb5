/** In WebGL 2, `texelFetch` outside a texture gives zero (WebGL 2.0, "Texel Fetches"), and filters count on that at the edges. */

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
  type Value,
} from '@tepui/nir';
import { TEXTURE_SIZE, textureOperand } from './texture-operands';

const FETCH: TextureForm = { action: 'fetch', projective: false, roles: ['sampler', 'coordinate', 'lod'] };
const LEVELS: TextureForm = { action: 'levels', projective: false, roles: ['sampler'] };

/** What is negative becomes very large. */
const isBelow = (b: Builder, value: Value, end: Value): Value =>
  b.op('lt', b.convert(value, 'uint'), b.convert(end, 'uint'));

const orZero = (b: Builder, condition: Value, value: Value): Value =>
  b.select(condition, value, filledConst(value.type, 0));

const isInLevel = (b: Builder, map: Value, texel: Value, level: Value): Value =>
  b.op('all', isBelow(b, texel, b.texture(TEXTURE_SIZE, texel.type, [map, level])));

const hasLevel = (b: Builder, map: Value, level: Value): Value => isBelow(b, level, b.texture(LEVELS, INT, [map]));

type Guard = (b: Builder, type: Type, map: Value, texel: Value, level: Value) => Value;

function replaceFetches(shader: NirShader, guard: Guard): void {
  rewriteShader(shader, (fetch, b) => {
    const level = fetch.op === 'texture' && fetch.data.action === 'fetch' && textureOperand(fetch, 'lod');
    if (!level) return undefined;
    const [map, coordinate] = fetch.args;
    const offset = textureOperand(fetch, 'offset');
    // An offset leaves an array's layer alone.
    const step = offset && offset.type !== coordinate.type ? b.construct(coordinate.type, [offset, b.int(0)]) : offset;
    return guard(b, fetch.type, map, step ? b.op('add', coordinate, step) : coordinate, level);
  });
}

/**
 * For Vulkan and GL, where even making such a fetch is undefined: the first texel is fetched in its place and thrown away.
 * Without `countsLevels`, a level that does not exist is taken to have a size of zero.
 */
export function guardFetches(shader: NirShader, countsLevels: boolean): void {
  replaceFetches(shader, (b, type, map, texel, wanted) => {
    const isFirstLevel = wanted.op === 'const' && wanted.data[0] === 0;
    const exists = countsLevels && !isFirstLevel && hasLevel(b, map, wanted);
    const level = exists ? orZero(b, exists, wanted) : wanted;
    const fits = isInLevel(b, map, texel, level);
    const isInside = exists ? b.select(exists, fits, b.bool(false)) : fits;
    return orZero(b, isInside, b.texture(FETCH, type, [map, orZero(b, isInside, texel), level]));
  });
}

function guardedFetch(type: Type, mapType: Type, texelType: Type): NirFunction {
  const map = createNirVariable('map', mapType, 'parameter').place;
  const [texel, level] = [createParam('texel', texelType), createParam('level', INT)];
  const fn = createNirFunction(`texelFetch_${mapType.name}`, type, [map, texel, level]);
  const b = new Builder(fn);
  const fits = isInLevel(b, map, texel, level);
  const isInside = b.select(hasLevel(b, map, level), fits, b.bool(false));
  b.jump('return', [orZero(b, isInside, b.texture(FETCH, type, [map, texel, level]))]);
  return fn;
}

/** For WGSL, where such a fetch is harmless but may give any texel. People read it, so the test goes in a function. */
export function guardFetchesByCalls(shader: NirShader): void {
  const functions = new Map<Type, NirFunction>();
  replaceFetches(shader, (b, type, map, texel, level) => {
    const fn = getOrMake(functions, map.type, () => guardedFetch(type, map.type, texel.type));
    return b.call(fn, [map, texel, level]);
  });
  shader.functions = [...functions.values(), ...shader.functions];
}
