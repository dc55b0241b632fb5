import { expect, test } from 'vitest';
import { programOf } from '../testing/program';
import { emitSpirv } from './emit-spirv';
import { moduleOf } from './testing/read-module';

const enable = (names: string): string => names.replace(/\S+ ?/g, (name) => `#extension GL_${name} : require\n`);
const SCOPES = enable('KHR_memory_scope_semantics');
const MODEL = `${SCOPES}#pragma use_vulkan_memory_model\n`;
const BUFFER = 'layout(binding = 0) buffer B { int n; };';

const shader = (head: string, body: string, stage = 'compute') => ({
  api: 'vulkan',
  [stage]: `#version 460\n${head}\nvoid main() { ${body} }`,
});

const refusal = (sources, options = {}): string => {
  const [{ code, location, message }] = emitSpirv(programOf(sources), options).diagnostics;
  return `${location.line} ${code}: ${message}`;
};

test('the layout lists the kinds of subgroup operation, even those that the optimiser removes', () => {
  const head = enable('KHR_shader_subgroup_clustered KHR_shader_subgroup_rotate') + BUFFER;
  const { layout, version } = moduleOf(
    shader(head, 'subgroupClusteredAdd(n, 2); n = subgroupClusteredRotate(n, gl_SubgroupID, 4);'),
  );
  expect(version).toBe('1.3');
  expect(layout).toMatchObject({
    requiredSubgroupOperations: ['basic', 'clustered', 'rotate'],
    requiredExtensions: ['VK_KHR_shader_subgroup_rotate'],
    requiredFeatures: ['shaderSubgroupRotate', 'shaderSubgroupRotateClustered'],
  });
});

test.each([
  [
    enable('KHR_shader_subgroup_vote'),
    'n = int(subgroupAny(n > 0));',
    /^5 unsupported-function: subgroups need SPIR-V 1.3/,
  ],
  [enable('KHR_shader_subgroup_basic'), 'n = int(gl_SubgroupSize);', /^5 unsupported-function: subgroups need/],
  [SCOPES, 'atomicLoad(n, gl_ScopeDevice, 0, gl_SemanticsVolatile);', /memory model needs SPIR-V 1.3/],
])('Vulkan 1.0 is refused for %s', (head, body, message) => {
  expect(refusal(shader(`${head}\n${BUFFER}`, body), { targetEnv: 'vulkan1.0' })).toMatch(message);
});

test('a target without the memory model keeps the older one, where that can say the same', () => {
  const sources = shader(`${MODEL} layout(binding = 0) workgroupcoherent buffer B { int n; };`, 'n++;');
  const { capabilities, decorations } = moduleOf(sources, { targetEnv: 'vulkan1.0' });
  expect(capabilities).toEqual(['Shader']);
  expect(decorations['B.n']).toContain('Coherent');
});

const [AVAILABLE, VISIBLE, NON_PRIVATE, VOLATILE] = [8, 0x10, 0x20, 1];

test.each([
  ['layout(binding = 0) buffer B { int n; };', [], []],
  ['layout(binding = 0) nonprivate buffer B { int n; };', [NON_PRIVATE], [NON_PRIVATE]],
  ['shared int n;', [VISIBLE | NON_PRIVATE, 2], [AVAILABLE | NON_PRIVATE, 2]],
  ['layout(binding = 0) buffer B { coherent int n; };', [VISIBLE | NON_PRIVATE, 5], [AVAILABLE | NON_PRIVATE, 5]],
  [
    'layout(binding = 0) volatile devicecoherent buffer B { subgroupcoherent int n; };',
    [VISIBLE | NON_PRIVATE | VOLATILE, 1],
    [AVAILABLE | NON_PRIVATE | VOLATILE, 1],
  ],
])('under the memory model, accesses to %s carry their scope', (declaration, load, store) => {
  const { all, constants, decorations, capabilities } = moduleOf(shader(MODEL + declaration, 'n++;'));
  const described = (operands) => operands.map((word, i) => (i === 0 ? word : constants.get(word)));
  expect([described(all('Load')[0].slice(3)), described(all('Store')[0].slice(2))]).toEqual([load, store]);
  expect(Object.values(decorations).flat().join()).not.toMatch(/Coherent|Volatile/);
  expect(capabilities.includes('VulkanMemoryModelDeviceScope')).toBe(load[1] === 1);
});

test.each([
  ['layout(binding = 1) uniform U { @ int x; };', 'x', 'Load'],
  ['layout(binding = 1) @ uniform isampler2D s;', 'texelFetch(s, ivec2(0), 0).x', 'ImageFetch'],
])('a nonprivate read of %s is made again after a barrier', (declaration, read, op) => {
  const count = (qualifier: string): number =>
    moduleOf(shader(MODEL + BUFFER + declaration.replace('@', qualifier), `n = ${read}; barrier(); n = ${read};`)).all(
      op,
    ).length;
  expect([count(''), count('nonprivate')]).toEqual([1, 2]);
});

test('a ray tracing stage reads its place in the subgroup anew after each call', () => {
  const head = `${enable('EXT_ray_tracing KHR_shader_subgroup_basic')} layout(location = 0) callableDataEXT uint data;`;
  const body =
    'data = gl_SubgroupInvocationID; executeCallableEXT(0, 0); data = gl_SubgroupInvocationID; executeCallableEXT(0, 0);';
  const { all, decorations } = moduleOf(shader(head, body, 'ray-generation'));
  expect(all('Load')).toHaveLength(2);
  expect(decorations.gl_SubgroupInvocationID).toContain('Volatile');
});

test.each([
  ['shared float16_t x;', 'atomicExchange(x, 1.0hf)', 'shaderSharedFloat16Atomics', 'VK_EXT_shader_atomic_float2'],
  [
    'layout(binding = 0) buffer B { double x; };',
    'atomicAdd(x, 1.0)',
    'shaderBufferFloat64AtomicAdd',
    'VK_EXT_shader_atomic_float',
  ],
  [
    'layout(binding = 0, r32f) uniform image1D x;',
    'imageAtomicMax(x, 0, 1.0)',
    'shaderImageFloat32AtomicMinMax',
    'VK_EXT_shader_atomic_float2',
  ],
  [
    'layout(binding = 0, r64i) uniform i64image1D x;',
    'imageAtomicOr(x, 0, 1l)',
    'shaderImageInt64Atomics',
    'VK_EXT_shader_image_atomic_int64',
  ],
])('%s %s needs %s', (declaration, call, feature, extension) => {
  const head = enable(
    'EXT_shader_explicit_arithmetic_types EXT_shader_atomic_float EXT_shader_atomic_float2 EXT_shader_image_int64',
  );
  const { layout } = moduleOf(shader(head + declaration, `${call};`));
  expect(layout.requiredFeatures).toContain(feature);
  expect(layout.requiredExtensions).toContain(extension);
});

test('a lookup in a compute shader chooses its own level only if there is a derivative group', () => {
  const lookups = ['', ', derivative_group_linearNV'].map((group) => {
    const head = `${enable('NV_compute_shader_derivatives')} layout(local_size_x = 4 ${group}) in; ${BUFFER} layout(binding = 1) uniform isampler1D s;`;
    return moduleOf(shader(head, 'n = texture(s, float(n), 1.0).x;')).ops.find((op) => op.startsWith('ImageSample'));
  });
  expect(lookups).toEqual(['ImageSampleExplicitLod', 'ImageSampleImplicitLod']);
});

test('what Vulkan has no instruction for is refused', () => {
  expect(refusal(shader(SCOPES, 'controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0);', 'fragment'))).toMatch(
    /^4 unsupported-memory-order: .* those of its subgroup/,
  );
  const fragment = `${enable('INTEL_shader_atomic_float_minmax')} buffer B { float x; }; void main() { atomicCompSwap(x, 1.0, 2.0); }`;
  expect(refusal({ api: 'gl', fragment })).toMatch(/^3 unsupported-function: .* no compare-and-swap of floats/);
});
