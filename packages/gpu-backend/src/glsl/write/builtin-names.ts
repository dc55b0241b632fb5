/** The names that a built-in operation has gone by, newest first. */
import { findCoreSignature } from '@tepui/builtins';
import { type BuiltinSignature, isTexture, type TextureForm, type TextureType, type Type, VEC4 } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';

const QUERIES: Partial<Record<TextureForm['action'], string[]>> = {
  size: ['textureSize'],
  levels: ['textureQueryLevels'],
  samples: ['textureSamples'],
  'query-lod': ['textureQueryLod', 'textureQueryLOD'],
};

/** Where the old names of lookups do not just hold the dimension. */
const OLD_SHAPES: Partial<Record<TextureType['dimension'], string>> = { External: '2D', Rect: '2DRect' };

function textureNames({ action, projective, roles }: TextureForm, sampler: Type): string[] {
  const offset = roles.includes('offset') ? 'Offset' : roles.includes('offsets') ? 'Offsets' : '';
  if (action !== 'sample') return QUERIES[action] ?? [(action === 'fetch' ? 'texelFetch' : 'textureGather') + offset];
  const variant = (projective ? 'Proj' : '') + (roles.includes('lod') ? 'Lod' : roles.includes('ddx') ? 'Grad' : '');
  const modern = `texture${variant}${offset}`;
  if (offset || !isTexture(sampler)) return [modern];
  const shape = (OLD_SHAPES[sampler.dimension] ?? sampler.dimension) + (sampler.arrayed ? 'Array' : '');
  const legacy = (sampler.shadow ? 'shadow' : 'texture') + shape + variant;
  return [modern, legacy, `${legacy}EXT`, `${legacy}ARB`];
}

/** Whether its name is the same in every language that has it. */
export function hasOneName({ op, info }: Value): boolean {
  return op !== 'texture' && op !== 'helperInvocationEXT' && info.atomic?.on !== 'counter' && !info.subgroup;
}

export function candidatesFor(value: Value): BuiltinSignature[] {
  const types = value.args.map(({ type }) => type);
  const names = value.op === 'texture' ? textureNames(value.data, types[0]) : [value.op, `${value.op}ARB`];
  const signatures = names.flatMap((name) => findCoreSignature(name, types) ?? []);
  // Only the old shadow lookups give a vector.
  return value.type === VEC4 ? signatures.filter(({ returnType }) => returnType === VEC4) : signatures;
}
