import { holds, isPerVertexKeyword } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import { forEachInShader, mainOf, type NirShader } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { refuse } from './module';
import { isHalf } from './scalars/halves';

function checkInterpolatedHalves(shader: NirShader, context: GpuContext): void {
  if (!shader.globals.some(({ mode, type }) => mode === 'in' && holds(type, isHalf))) return;
  // The slopes that it is followed along would be too small for halves.
  forEachInShader(shader, ({ info, type, pos }) => {
    if (info.interpolates && isHalf(type))
      refuse(context, 'unsupported-type', 'WGSL cannot interpolate a half again; declare this input with floats', pos);
  });
}

/** What extensions let a fragment shader ask of the rasteriser, and WebGPU does not. */
export function checkRasterization(shader: NirShader, context: GpuContext): void {
  checkInterpolatedHalves(shader, context);
  const corners = shader.globals.find(({ qualifiers }) => isPerVertexKeyword(qualifiers.interpolation));
  if (corners) {
    const message = `WGSL cannot read '${interfaceName(corners)}' at each vertex of the primitive`;
    refuse(context, 'unsupported-declaration', message, corners.pos);
  }
  if (!shader.layout.postDepthCoverage) return;
  const pos = shader.globals.find(({ name }) => name === 'gl_SampleMaskIn')?.pos ?? mainOf(shader).pos;
  refuse(context, 'unsupported-fragment-tests', "WGSL has nothing like 'post_depth_coverage'", pos);
}
