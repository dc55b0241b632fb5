/**
 * With GL_ARB_bindless_texture, a sampler or an image that is not a loose uniform is a value: a handle of 64 bits. Its
 * type is a struct of one `uvec2` with the opaque type's name, so that it is copied, folded and stored as any struct is.
 */

import { NO_POSITION } from '@tepui/base';
import { builtinType, UVEC2 } from './builtin-types';
import { NO_QUALIFIERS } from './qualifiers';
import { type StructType, structOf, type TextureType, type Type } from './type';

/** No shader can give a member this name. */
const BITS = 'gl_handle';

export function createHandleType({ name }: TextureType): StructType {
  const bits = { name: BITS, type: UVEC2, precision: 'none', qualifiers: NO_QUALIFIERS, pos: NO_POSITION } as const;
  return structOf(name, [bits], NO_POSITION);
}

/** The sampler or image type that a type is the handle of, if it is one. */
export function handleTarget(type: Type): TextureType | undefined {
  if (type.kind !== 'struct' || type.fields.length !== 1 || type.isBlock) return undefined;
  const [{ name, type: bits }] = type.fields;
  const target = name === BITS && bits === UVEC2 ? builtinType(type.name) : undefined;
  return target?.kind === 'sampler' || target?.kind === 'image' ? target : undefined;
}

export function isHandle(type: Type): boolean {
  return handleTarget(type) !== undefined;
}
