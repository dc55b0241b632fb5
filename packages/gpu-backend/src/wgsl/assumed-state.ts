import type { NirShader } from '@tepui/nir';
import { assumeState } from '../layout/required';
import type { GpuContext } from '../legalize/context';

/** Records the state of GL's that a vertex shader's results depend on, and that WebGPU does not tell it. */
export function recordAssumedState(shader: NirShader, { layout }: GpuContext): void {
  if (shader.language.api === 'vulkan') return;
  for (const { name, mode, type } of shader.globals) {
    if (name === 'gl_InstanceID' && !shader.globals.some((variable) => variable.name === 'gl_BaseInstance'))
      assumeState(layout, { firstInstance: 0 });
    if (mode !== 'out') continue;
    switch (name) {
      case 'gl_ClipDistance':
        assumeState(layout, { clipDistances: 2 ** type.components - 1 });
        break;
      // The planes that it would meet have the same switches.
      case 'gl_ClipVertex':
        assumeState(layout, { clipDistances: 0 });
        break;
      case 'gl_BackColor':
      case 'gl_BackSecondaryColor':
        assumeState(layout, { twoSidedColors: false });
        break;
      case 'gl_FrontColor':
      case 'gl_FrontSecondaryColor':
        assumeState(layout, { clampVertexColors: true });
        break;
    }
  }
}
