/** What a device needs for the declarations through which shaders see or steer the rasteriser. */

import { isPerVertexKeyword } from '@tepui/glsl-ir';
import type { NirShader } from '@tepui/nir';
import type { Needs } from './needs';

/** The features that a built-in variable needs, and that its capability does not stand for. */
const FEATURES = new Map([
  ['gl_PrimitiveShadingRateEXT', 'primitiveFragmentShadingRate'],
  // Any way of setting the rate would do, but every device with the extension has this one.
  ['gl_ShadingRateEXT', 'pipelineFragmentShadingRate'],
  ['gl_ViewportIndex', 'multiViewport'],
]);

/** With no layout, a critical section is ordered and covers the pixel. */
export function addForInterlock({ capabilities }: Needs, { layout: { interlock } }: NirShader): void {
  const isBySample = interlock === 'sample_interlock_ordered' || interlock === 'sample_interlock_unordered';
  capabilities.add(isBySample ? 'FragmentShaderSampleInterlockEXT' : 'FragmentShaderPixelInterlockEXT');
}

export function addForRasterization(needs: Needs, shader: NirShader): void {
  if (shader.layout.postDepthCoverage) needs.capabilities.add('SampleMaskPostDepthCoverage');
  for (const { name, qualifiers } of shader.globals) {
    const feature = FEATURES.get(name);
    if (feature) needs.features.add(feature);
    if (isPerVertexKeyword(qualifiers.interpolation)) needs.capabilities.add('FragmentBarycentricKHR');
  }
}
