import { expect, it } from 'vitest';
import { fragment } from '../testing/program';
import { moduleOf } from './testing/read-module';

const geometry = (body) => ({
  geometry: `layout(points) in; layout(line_strip, max_vertices = 1) out; void main() { ${body} }`,
});
const dynamic = (declaration, use) =>
  fragment(`layout(binding = 0) ${declaration}; layout(location = 0) flat in int i;`, `o = ${use};`, 'vulkan');

const MULTIVIEW = '#extension GL_EXT_multiview : require\n';
const EXCHANGE = fragment('layout(r32f) uniform image2D i;', 'o.x = imageAtomicExchange(i, ivec2(0), 1.0);');

it.each([
  ['', fragment('uniform sampler2D s[2]; uniform vec4 v[2]; flat in int i;', 'o = texture(s[1], v[i].xy);')],
  ['shaderFloat64', fragment('', 'double d = 1.0; o = vec4(d);')],
  ['shaderFloat64', fragment('struct S { double d; float f; }; uniform S s;', 'o = vec4(s.f);')],
  ['geometryShader', fragment('', 'o = vec4(gl_PrimitiveID);')],
  ['geometryShader shaderTessellationAndGeometryPointSize', geometry('gl_PointSize = 1.0;')],
  [
    'geometryShader geometryStreams shaderTessellationAndGeometryPointSize',
    { geometry: geometry('EmitStreamVertex(1);').geometry.replace('line_strip', 'points') },
  ],
  ['geometryShader multiViewport', geometry('gl_ViewportIndex = 1;')],
  ['tessellationShader', { 'tess-evaluation': 'layout(quads) in; void main() {}' }],
  ['', { vertex: 'void main() { gl_PointSize = 1.0; }' }],
  ['largePoints', { vertex: 'void main() { gl_PointSize = 16.0; }' }],
  ['largePoints', { vertex: 'void f(out float size) { size = 2.0; } void main() { f(gl_PointSize); }' }],
  ['multiview', { api: 'vulkan', vertex: `${MULTIVIEW} void main() { gl_Position = vec4(gl_ViewIndex); }` }],
  [
    'multiview multiviewTessellationShader tessellationShader',
    {
      api: 'vulkan',
      'tess-evaluation': `${MULTIVIEW} layout(quads) in; void main() { gl_Position = vec4(gl_ViewIndex); }`,
    },
  ],
  ['fragmentStoresAndAtomics shaderImageFloat32Atomics', EXCHANGE],
  ['shaderClipDistance', { vertex: 'void main() { gl_ClipDistance[0] = 1.0; }' }],
  ['shaderDrawParameters', { vertex: 'void main() { gl_Position = vec4(gl_InstanceID); }' }],
  ['', { vertex: '#version 300 es\nvoid main() { gl_Position = vec4(gl_InstanceID); }' }],
  ['transformFeedback', { vertex: 'layout(xfb_offset = 0) out float f; void main() { f = 1.0; }' }],
  ['sampleRateShading', fragment('in V { sample vec4 v; };', 'o = v;')],
  ['sampleRateShading', fragment('in vec4 v;', 'o = interpolateAtCentroid(v);')],
  ['dualSrcBlend', fragment('layout(location = 0, index = 1) out vec4 p;', 'p = vec4(1);')],
  ['imageCubeArray', fragment('uniform samplerCubeArray s;', 'o = texture(s, vec4(1));')],
  ['shaderImageGatherExtended', fragment('uniform sampler2D s;', 'o = textureGatherOffset(s, vec2(0), ivec2(1));')],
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
  expect(moduleOf(fragment('buffer B { vec4 v; };', 'o = v;')).version).toBe('1.0');
  expect(moduleOf(fragment('#version 460\nin vec4 v;', 'o = vec4(anyInvocation(v.x > 0.0));')).version).toBe('1.3');
});

it.each([
  ['1.0', [], undefined, fragment('uniform vec4 v;', 'o = v;')],
  ['1.0', [], undefined, fragment('readonly buffer B { vec4 v; };', 'vec4 unused = v;')],
  ['1.1', [], ['vote'], fragment('#version 460\nin vec4 v;', 'anyInvocation(v.x > 0.0);')],
  ['1.1', ['VK_EXT_shader_atomic_float'], undefined, EXCHANGE],
  [
    '1.1',
    ['VK_EXT_shader_demote_to_helper_invocation'],
    undefined,
    fragment('in vec4 v;', 'if (v.x > 0.0) discard; o = dFdx(v);'),
  ],
  [
    '1.1',
    ['VK_EXT_transform_feedback'],
    undefined,
    { vertex: 'layout(xfb_offset = 0) out float f; void main() { f = 1.0; }' },
  ],
])('asks for Vulkan %s with %j and the subgroup operations %j', (version, extensions, operations, sources) => {
  for (const optimize of [true, false]) {
    const { requiredApiVersion, requiredExtensions, requiredSubgroupOperations } = moduleOf(sources, {
      optimize,
    }).layout;
    expect([requiredApiVersion, requiredExtensions, requiredSubgroupOperations]).toEqual([
      version,
      extensions,
      operations,
    ]);
  }
});
