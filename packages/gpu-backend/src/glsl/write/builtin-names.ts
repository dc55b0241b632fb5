/** The names that a built-in operation has gone by, newest first. */
import { findSignature } from '@tepui/builtins';
import { type BuiltinSignature, isTexture, type TextureForm, type TextureType, type Type, VEC4 } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';

const QUERIES: Partial<Record<TextureForm['action'], string[]>> = {
  levels: ['textureQueryLevels'],
  samples: ['textureSamples'],
  'query-lod': ['textureQueryLod', 'textureQueryLOD'],
};

/** Where the old names of lookups do not just hold the dimension. */
const OLD_SHAPES: Partial<Record<TextureType['dimension'], string>> = { External: '2D', Rect: '2DRect' };

function textureNames({ action, projective, roles }: TextureForm, sampler: Type): string[] {
  const offset = roles.includes('offset') ? 'Offset' : roles.includes('offsets') ? 'Offsets' : '';
  const shape = isTexture(sampler)
    ? (OLD_SHAPES[sampler.dimension] ?? sampler.dimension) + (sampler.arrayed ? 'Array' : '')
    : '';
  if (action === 'size') return ['textureSize', `textureSize${shape}`];
  if (action === 'fetch') return [`texelFetch${offset}`, `texelFetch${shape}${offset}`];
  if (action !== 'sample') return QUERIES[action] ?? [`textureGather${offset}`, ...(offset ? [] : ['texture4'])];
  const variant = (projective ? 'Proj' : '') + (roles.includes('lod') ? 'Lod' : roles.includes('ddx') ? 'Grad' : '');
  const legacy = (isTexture(sampler) && sampler.shadow ? 'shadow' : 'texture') + shape + variant + offset;
  return [`texture${variant}${offset}`, `${legacy}EXT`, `${legacy}ARB`, legacy];
}

/** Whether its name is the same in every language that has it. */
export function hasOneName({ op, info }: Value): boolean {
  return (
    op !== 'texture' &&
    op !== 'trunc' &&
    op !== 'helperInvocationEXT' &&
    info.atomic?.on !== 'counter' &&
    !info.subgroup
  );
}

export function candidatesFor(value: Value): BuiltinSignature[] {
  const types = value.args.map(({ type }) => type);
  const names =
    value.op === 'texture'
      ? textureNames(value.data, types[0])
      : [value.op, value.op === 'trunc' ? 'truncate' : `${value.op}ARB`];
  const signatures = names.flatMap((name) => findSignature(name, types) ?? []);
  // Only the old shadow lookups give a vector.
  return value.type === VEC4 ? signatures.filter(({ returnType }) => returnType === VEC4) : signatures;
}
