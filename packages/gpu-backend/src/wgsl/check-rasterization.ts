import { isPerVertexKeyword } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { mainOf, type NirShader } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { refuse } from './module';

/** What extensions let a fragment shader ask of the rasteriser, and WebGPU does not. */
export function checkRasterization(shader: NirShader, context: GpuContext): void {
  const corners = shader.globals.find(({ qualifiers }) => isPerVertexKeyword(qualifiers.interpolation));
  if (corners) {
    const message = `WGSL cannot read '${interfaceName(corners)}' at each vertex of the primitive`;
    refuse(context, 'unsupported-declaration', message, corners.pos);
  }
  if (!shader.layout.postDepthCoverage) return;
  const pos = shader.globals.find(({ name }) => name === 'gl_SampleMaskIn')?.pos ?? mainOf(shader).pos;
  refuse(context, 'unsupported-fragment-tests', "WGSL has nothing like 'post_depth_coverage'", pos);
}
