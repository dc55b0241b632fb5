import { features as language, type TextureForm } from '@tepui/glsl-ir';
import { isAvailable } from '@tepui/glsl-parser';
import type { NirShader, Value } from '@tepui/nir';
import type { Needs } from './needs';

/** Whether an offset needs the `Offset` operand. Without the extension, only a gather's can be unknown to the pipeline. */
export function offsetVaries(shader: NirShader, { action }: TextureForm, offset: Value): boolean {
  return offset.op !== 'const' && (action === 'gather' || isAvailable(language.VARIABLE_TEXEL_OFFSET, shader.language));
}

export function addForOffsets(needs: Needs, shader: NirShader, form: TextureForm, args: readonly Value[]): void {
  const { capabilities, features } = needs;
  const offset: Value | undefined = args[form.roles.indexOf('offset')];
  const varies = offset !== undefined && offsetVaries(shader, form, offset);
  if (varies || form.roles.includes('offsets')) capabilities.add('ImageGatherExtended');
  if (varies && form.action !== 'gather') features.add('maintenance8');
  // Without the feature, a device may limit even a constant offset to zero.
  if (offset && form.action === 'gather') features.add('shaderImageGatherExtended');
}
