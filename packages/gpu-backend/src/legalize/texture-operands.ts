import type { TextureRole, TextureType } from '@tepui/glsl-ir';
import type { Texture, Value } from '@tepui/nir';

export function textureOperand(instruction: Texture, role: TextureRole): Value | undefined {
  const index = instruction.data.roles.indexOf(role);
  return index < 0 ? undefined : instruction.args[index];
}

/** The components of a coordinate, without the layer of an array. */
export function dimensionCount({ dimension }: TextureType): number {
  if (dimension === '1D' || dimension === 'Buffer') return 1;
  return dimension === '3D' || dimension === 'Cube' ? 3 : 2;
}
