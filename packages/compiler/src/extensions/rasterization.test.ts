import { disassembleSpirv } from '@tepui/gpu-backend/spirv';
import { expect, test } from 'vitest';
import { emitAll, firstError, header } from '../testing/every-target';

const OUT = 'layout(location = 0) out vec4 c;';
const TEXTURE = `${OUT} layout(binding = 0) uniform sampler2D s;`;
const BUFFER = 'layout(binding = 0) coherent buffer B { int n; };';
const SECTION = 'beginInvocationInterlockARB(); n++; endInvocationInterlockARB();';
const [VARIABLE, FUNCTION] = ['unsupported-builtin-variable', 'unsupported-function'];

// biome-ignore format: a table
test.each([
  ['vertex', 'ARB_shader_viewport_layer_array', '', 'gl_Layer = 1;', 'ShaderViewportIndexLayerEXT', 'VK_EXT_shader_viewport_index_layer', VARIABLE],
  ['vertex', 'AMD_vertex_shader_viewport_index', 'out gl_PerVertex { vec4 gl_Position; int gl_ViewportIndex; };', 'gl_Position = vec4(1); gl_ViewportIndex = 1;', 'BuiltIn ViewportIndex', 'multiViewport', VARIABLE],
  ['vertex', 'EXT_fragment_shading_rate', '', 'gl_PrimitiveShadingRateEXT = gl_ShadingRateFlag4HorizontalPixelsEXT;', 'BuiltIn PrimitiveShadingRateKHR', 'primitiveFragmentShadingRate', VARIABLE],
  ['fragment', 'EXT_fragment_invocation_density', OUT, 'c.xy = gl_FragSizeEXT;', 'BuiltIn FragSizeEXT', 'fragmentDensityMap', VARIABLE],
  ['fragment', 'AMD_shader_stencil_export', '', 'gl_FragStencilRefAMD = 3;', 'StencilRefReplacingEXT', 'VK_EXT_shader_stencil_export', VARIABLE],
  ['fragment', 'ARB_post_depth_coverage', `${OUT} layout(post_depth_coverage) in;`, 'c.x = gl_SampleMaskIn[0];', 'EarlyFragmentTests', 'VK_EXT_post_depth_coverage', 'unsupported-fragment-tests'],
  ['fragment', 'ARB_fragment_shader_interlock', BUFFER, `if (gl_FrontFacing) discard; ${SECTION}`, 'PixelInterlockOrderedEXT', 'fragmentShaderPixelInterlock', FUNCTION],
  ['fragment', 'ARB_fragment_shader_interlock', `${BUFFER} layout(sample_interlock_unordered) in;`, SECTION, 'SampleInterlockUnorderedEXT', 'fragmentShaderSampleInterlock', FUNCTION],
  ['fragment', 'EXT_shader_realtime_clock', OUT, 'c.xy = clockRealtime2x32EXT() - clockRealtime2x32EXT();', /ReadClockKHR.*ReadClockKHR/s, 'shaderDeviceClock', FUNCTION],
  ['fragment', 'NV_fragment_shader_barycentric', `${OUT} layout(location = 0) pervertexNV in B { int i; } v[];`, 'c.xyz = v[2].i * gl_BaryCoordNV;', 'PerVertexKHR', 'fragmentShaderBarycentric', 'unsupported-declaration'],
  ['fragment', 'ARB_sparse_texture2', TEXTURE, 'if (!sparseTexelsResidentARB(sparseTextureARB(s, vec2(0), c, 1.0))) discard;', /SparseSampleImplicitLod.* Bias /, 'shaderResourceResidency', FUNCTION],
  ['vertex', 'ARB_sparse_texture2', TEXTURE, 'sparseTextureARB(s, vec2(0), c);', 'SparseSampleExplicitLod', 'shaderResourceResidency', FUNCTION],
  ['fragment', 'ARB_sparse_texture_clamp', TEXTURE, 'c = textureClampARB(s, vec2(0), 2.0, 1.0);', /Bias\|MinLod/, 'shaderResourceMinLod', FUNCTION],
  ['fragment', 'EXT_texture_offset_non_const', TEXTURE, 'c = texelFetchOffset(s, ivec2(0), 0, ivec2(gl_FragCoord));', /Lod\|Offset/, 'maintenance8', 'ok'],
])('%s shader with %s: %s %s', (stage, extension, declarations, code, inSpirv, needed, inWgsl) => {
  const source = `${header(450, extension)}${declarations} void main() { ${code} }`;
  const { spirv, verdicts } = emitAll({ [stage]: source }, 'vulkan');
  expect(verdicts).toEqual(['ok', inWgsl]);
  expect(disassembleSpirv(spirv.stages[stage].code)).toMatch(inSpirv);
  expect([...spirv.layout.requiredFeatures, ...spirv.layout.requiredExtensions]).toContain(needed);
  expect(firstError({ [stage]: source.replace(/#extension.*/, '') }, 'vulkan')).toBeDefined();
});

test('an input that is read at each vertex is fed by a plain output, and takes its locations', () => {
  const { program, verdicts } = emitAll({
    vertex: `${header(450)}out vec2 uv; out float w; void main() { uv = vec2(gl_VertexID); w = uv.x; }`,
    fragment: `${header(450, 'EXT_fragment_shader_barycentric')}pervertexEXT in vec2 uv[]; in float w; out vec4 c;
      void main() { c = vec4(uv[0], uv[2]) * w; }`,
  });
  expect(verdicts[0]).toBe('ok');
  expect(program.reflection.varyings).toMatchObject([{ type: 'vec2', location: 0 }, { location: 1 }]);
});

test("INTEL's ordering can begin anywhere, and only GLSL output has it", () => {
  const fragment = `${header(450, 'INTEL_fragment_shader_ordering')}${BUFFER}
    void main() { if (gl_FrontFacing) { beginFragmentShaderOrderingINTEL(); n++; } }`;
  expect(emitAll({ fragment }).verdicts).toEqual([FUNCTION, FUNCTION]);
});

test('two shaders of a stage must agree on the interlock', () => {
  const head = header(450, 'NV_fragment_shader_interlock');
  const fragment = [
    `${head}layout(pixel_interlock_ordered) in;`,
    `${head}layout(sample_interlock_ordered) in; void main() {}`,
  ];
  expect(firstError({ fragment })).toMatch(/disagree on the interlock/);
});
