import { expect, it } from 'vitest';
import { fragment } from '../testing/program';
import { moduleOf } from './testing/read-module';

const geometry = (body) => ({
  geometry: `layout(points) in; layout(points, max_vertices = 1) out; void main() { ${body} }`,
});
const dynamic = (declaration, use) =>
  fragment(`layout(binding = 0) ${declaration}; layout(location = 0) flat in int i;`, `o = ${use};`, 'vulkan');

it.each([
  ['', fragment('uniform sampler2D s[2]; uniform vec4 v[2]; flat in int i;', 'o = texture(s[1], v[i].xy);')],
  ['shaderFloat64', fragment('', 'double d = 1.0; o = vec4(d);')],
  ['shaderFloat64', fragment('struct S { double d; float f; }; uniform S s;', 'o = vec4(s.f);')],
  ['geometryShader', fragment('', 'o = vec4(gl_PrimitiveID);')],
  ['geometryShader shaderTessellationAndGeometryPointSize', geometry('gl_PointSize = 1.0;')],
  ['geometryShader geometryStreams', geometry('EmitStreamVertex(1);')],
  ['geometryShader multiViewport', geometry('gl_ViewportIndex = 1;')],
  ['tessellationShader', { 'tess-evaluation': 'layout(quads) in; void main() {}' }],
  ['shaderClipDistance', { vertex: 'void main() { gl_ClipDistance[0] = 1.0; }' }],
  ['shaderDrawParameters', { vertex: 'void main() { gl_Position = vec4(gl_InstanceID); }' }],
  ['', { vertex: '#version 300 es\nvoid main() { gl_Position = vec4(gl_InstanceID); }' }],
  ['transformFeedback', { vertex: 'layout(xfb_offset = 0) out float f; void main() { f = 1.0; }' }],
  ['sampleRateShading', fragment('in V { sample vec4 v; };', 'o = v;')],
  ['sampleRateShading', fragment('in vec4 v;', 'o = interpolateAtCentroid(v);')],
  ['dualSrcBlend', fragment('layout(location = 0, index = 1) out vec4 p;', 'p = vec4(1);')],
  ['imageCubeArray', fragment('uniform samplerCubeArray s;', 'o = texture(s, vec4(1));')],
  ['', fragment('uniform sampler2D s;', 'o = textureGatherOffset(s, vec2(0), ivec2(1));')],
  ['shaderImageGatherExtended', fragment('uniform sampler2D s;', 'o = textureGatherOffset(s, vec2(0), ivec2(o));')],
  ['', fragment('readonly buffer B { vec4 v; };', 'o = v;')],
  ['fragmentStoresAndAtomics', fragment('buffer B { vec4 v; };', 'o = v;')],
  ['', { compute: 'layout(local_size_x = 1) in; buffer B { int v; }; void main() { v++; }' }],
  [
    'vertexPipelineStoresAndAtomics',
    { vertex: 'layout(binding = 0) uniform atomic_uint c; void main() { atomicCounterIncrement(c); }' },
  ],
  [
    'fragmentStoresAndAtomics shaderStorageImageWriteWithoutFormat',
    fragment('writeonly uniform image2D i;', 'imageStore(i, ivec2(0), o);'),
  ],
  [
    'shaderStorageImageExtendedFormats',
    fragment('layout(rg8) readonly uniform image2D i;', 'o = imageLoad(i, ivec2(0));'),
  ],
  ['shaderSampledImageArrayDynamicIndexing', dynamic('uniform sampler2D s[2]', 'texture(s[i], vec2(0))')],
  ['shaderUniformTexelBufferArrayDynamicIndexing', dynamic('uniform samplerBuffer s[2]', 'texelFetch(s[i], 0)')],
  ['shaderUniformBufferArrayDynamicIndexing', dynamic('uniform B { vec4 v; } b[2]', 'b[i].v')],
  ['shaderStorageBufferArrayDynamicIndexing', dynamic('readonly buffer B { vec4 v; } b[2]', 'b[i].v')],
])('asks for "%s" with the optimiser on and off (%#)', (features, sources) => {
  for (const optimize of [true, false])
    expect(moduleOf(sources, { optimize }).layout.requiredFeatures.join(' ')).toBe(features);
});

it('declares a capability with the extension that brings it', () => {
  const source = fragment('#extension GL_EXT_demote_to_helper_invocation : require', 'demote;', 'vulkan');
  expect(moduleOf(source)).toMatchObject({
    capabilities: ['Shader', 'DemoteToHelperInvocation'],
    extensions: ['SPV_EXT_demote_to_helper_invocation'],
  });
});

it('is SPIR-V 1.0 unless it needs more', () => {
  expect(moduleOf(fragment('uniform vec4 v;', 'o = v;')).version).toBe('1.0');
  expect(moduleOf(fragment('buffer B { vec4 v; };', 'o = v;')).version).toBe('1.3');
  expect(moduleOf(fragment('#version 460\nin vec4 v;', 'o = vec4(anyInvocation(v.x > 0.0));')).version).toBe('1.3');
});
