import type { TextureForm, TextureRole } from '@tepui/glsl-ir';
import type { Texture, Value } from '@tepui/nir';

export const TEXTURE_SIZE: TextureForm = { action: 'size', projective: false, roles: ['sampler', 'lod'] };

export function textureOperand(instruction: Texture, role: TextureRole): Value | undefined {
  const index = instruction.data.roles.indexOf(role);
  return index < 0 ? undefined : instruction.args[index];
}
