import type { NirShader } from '@tepui/nir';
import { lowerInstanceId } from '../../legalize/lower-instance-id';

/** WebGPU tells a shader nothing about the draw that it is part of, so the host sets these as uniforms. */
export function lowerDrawParameters(shader: NirShader): void {
  lowerInstanceId(shader);
  for (const variable of shader.globals) {
    if (!variable.builtin || !/^gl_(DrawID|BaseVertex|BaseInstance)$/.test(variable.name)) continue;
    variable.mode = 'uniform';
    variable.builtin = false;
  }
}
