import { BOOL, numericType, type TextureType } from '@tepui/glsl-ir';
import { withExtension } from '@tepui/glsl-parser';
import { type Row, type Table, when } from '../row';
import { coordinateCount, shapeAvailability } from '../textures/shape';
import { forEachType } from '../textures/texture-row';

/** GL_EXT_shader_samples_identical. */
export function defineIdenticalSamples({ defer }: Table): void {
  const row = (type: TextureType): Row => ({
    returns: BOOL,
    parameters: [type, numericType('int', coordinateCount(type))],
    families: when(withExtension('GL_EXT_shader_samples_identical'), shapeAvailability(type)),
    intrinsic: { effect: 'none' },
  });
  defer('textureSamplesIdenticalEXT', () => forEachType(['sampler'], (type) => (type.multisampled ? [row(type)] : [])));
}
