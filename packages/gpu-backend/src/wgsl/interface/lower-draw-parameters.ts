import type { NirShader } from '@tepui/nir';
import { lowerInstanceId } from '../../legalize/lower-instance-id';

const DRAW_PARAMETERS = ['gl_DrawID', 'gl_BaseVertex', 'gl_BaseInstance'];

/** WebGPU tells a shader nothing about the draw that it is part of, so the host sets these as uniforms. */
export function lowerDrawParameters(shader: NirShader): void {
  lowerInstanceId(shader);
  for (const variable of shader.globals) {
    if (!variable.builtin || !DRAW_PARAMETERS.includes(variable.name)) continue;
    variable.mode = 'uniform';
    variable.builtin = false;
  }
}
