import { afterAll, expect, test } from 'vitest';
import { runOnVulkan } from '../drivers/vulkan/run';
import { closeDawn } from '../drivers/webgpu/device';
import { runKernel, spirvKernel } from './kernels';
import { type Refusal, testRefusals } from './refusals';

afterAll(closeDawn);

const enable = (names: string): string => names.replace(/\S+ ?/g, (name) => `#extension GL_${name} : require\n`);
const SCOPES = enable('KHR_memory_scope_semantics');
const FLOATS = enable('EXT_shader_atomic_float EXT_shader_atomic_float2');
const TYPES = enable('EXT_shader_explicit_arithmetic_types');
const MODEL = '#pragma use_vulkan_memory_model\n';

const kernel = (head: string, body: string): string => `#version 450\n${head}
  layout(local_size_x = 16) in;
  void main() { uint i = gl_GlobalInvocationID.x; ${body} }`;

const RELAXED = 'gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed';

test.each([
  ['spirv', ''],
  ['spirv', MODEL],
  ['glsl', MODEL],
  ['wgsl', MODEL],
])('scoped barriers and atomics pass data in a workgroup through %s %s', async (route, model) => {
  const source = kernel(
    `${SCOPES}${model} shared uint count;
    layout(binding = 0) workgroupcoherent buffer Passed { uint passed[16]; volatile int last; };
    layout(binding = 1) nonprivate buffer Out { uint seen[]; };`,
    `if (i == 0u) atomicStore(count, 100u, gl_ScopeWorkgroup, 0, 0);
    passed[i] = i * i;
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer | gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
    atomicAdd(count, 1u, gl_ScopeWorkgroup, 0, 0);
    atomicCompSwap(last, int(i) + 30, 7, gl_ScopeDevice, 0, 0, 0, 0);
    barrier();
    seen[i] = passed[15u - i] + 1000u * atomicLoad(count, gl_ScopeWorkgroup, 0, 0);`,
  );
  const { Out, Passed } = await runKernel(route, source, {
    buffers: { Out: new Uint32Array(16), Passed: new Int32Array(17).fill(33) },
  });
  expect([...new Uint32Array(Out)]).toEqual(Array.from({ length: 16 }, (_, i) => 116000 + (15 - i) ** 2));
  expect(new Int32Array(Passed)[16]).toBe(7);
});

test.each(['', MODEL])('semantics that Vulkan would refuse as they stand are made valid %s', async (model) => {
  const source = kernel(
    `${SCOPES}${model} layout(binding = 0) subgroupcoherent buffer Out { int n; };`,
    `atomicAdd(n, 1, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed);
    atomicAdd(n, 1, gl_ScopeQueueFamily, 0, gl_SemanticsAcquire);
    atomicOr(n, 0, gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
    atomicCompSwap(n, -1, 0, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease, gl_StorageSemanticsImage, gl_SemanticsAcquire);
    memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
    controlBarrier(gl_ScopeSubgroup, gl_ScopeSubgroup, gl_StorageSemanticsShared, 0);`,
  );
  expect(new Int32Array((await runKernel('spirv', source)).Out)[0]).toBe(32);
});

test.each([
  ['spirv', ''],
  ['wgsl', ''],
  ['wgsl', 'layout(binding = 0) buffer Other { int bits[]; };'],
])('no update of a float is lost through %s %s', async (route, alias) => {
  const source = kernel(
    `${SCOPES}${FLOATS} shared float part;
    layout(binding = 0) buffer Out { float sum; float least; vec2 pair; float copy; float swapped; }; ${alias}`,
    `if (gl_LocalInvocationIndex == 0u) part = 0.25;
    barrier();
    atomicAdd(part, 0.5); atomicMin(least, 9.0 - float(i)); atomicMax(pair.y, float(i), ${RELAXED});
    barrier();
    if (gl_LocalInvocationIndex == 0u) atomicAdd(sum, part);
    if (i == 0u) atomicStore(copy, atomicExchange(swapped, 1.5) + atomicLoad(part, ${RELAXED}) + pair.x, ${RELAXED});
    ${alias && 'if (i == 0u) bits[6] = 0;'}`,
  );
  const buffers = { Out: Float32Array.of(1, Number.NaN, 100, -5, 0, 2, 0) };
  const { Out } = await runKernel(route, source, { workgroups: [8], buffers });
  expect([...new Float32Array(Out)]).toEqual([67, -118, 100, 127, 110.25, 1.5, 0]);
});

test('atomics on 64-bit integers carry into the high word', async () => {
  const source = kernel(
    `${TYPES}${enable('EXT_shader_atomic_int64')} layout(binding = 0) buffer Out { uint64_t sum; int64_t least; int64_t swapped; };`,
    'atomicAdd(sum, 0x80000000ul); atomicMin(least, -(int64_t(i) << 40)); atomicCompSwap(swapped, int64_t(i), 1l << 50);',
  );
  expect([...new BigInt64Array((await runKernel('spirv', source)).Out)]).toEqual([2n ** 35n, -15n << 40n, 2n ** 50n]);
});

test('scoped and float atomics work on images', () => {
  const { code, layout } = spirvKernel(
    kernel(
      `${SCOPES}${FLOATS}${MODEL} layout(binding = 0, r32f) coherent uniform image2D sums;
      layout(binding = 1, r32i) volatile uniform iimage2D flags;`,
      `imageAtomicAdd(sums, ivec2(0), 0.5);
      if (i != 0u) return;
      imageAtomicStore(flags, ivec2(0), 3, gl_ScopeDevice, gl_StorageSemanticsImage, gl_SemanticsRelease);
      imageStore(flags, ivec2(1, 0), imageLoad(flags, ivec2(1, 0)) + imageAtomicLoad(flags, ivec2(0), ${RELAXED}));`,
    ),
  );
  const textures = { sums: { size: [1, 1], levels: [[1]] }, flags: { size: [2, 1], levels: [[0, 4]] } };
  const [{ images }] = runOnVulkan(
    { stages: { compute: { code } }, layout },
    [{ dispatch: [1, 1, 1], textures }],
    'lavapipe26',
  );
  expect(images).toEqual({ sums: [9], flags: [3, 7] });
});

const DOTS = enable('EXT_integer_dot_product');
const PRODUCTS = {
  'dotPacked4x8EXT(A, B)': -128 * 127 + -1 * 2 + 3 * -3 + 1 * -1,
  'dotPacked4x8EXT(uint(A), uint(B))': 128 * 127 + 255 * 2 + 3 * 253 + 1 * 255,
  'dotPacked4x8EXT(uint(A), B)': 128 * 127 + 255 * 2 + 3 * -3 + 1 * -1,
  'dotPacked4x8EXT(A, uint(B))': -128 * 127 + -1 * 2 + 3 * 253 + 1 * 255,
  'dotPacked4x8AccSatEXT(A, B, -2147483000)': -(2 ** 31),
  'dotPacked4x8AccSatEXT(uint(A), B, 2147483000)': 2 ** 31 - 1,
  'dotPacked4x8AccSatEXT(uint(A), uint(B), 4294967000u)': -1,
  'dotPacked4x8AccSatEXT(A, B, 16268)': 0,
  'dotEXT(uvec3(2, 3, A & 3), ivec3(-5, 7, B >> 24))': -10 + 21 + 127,
  'dotAccSatEXT(ivec2(A >> 24, 1), ivec2(2, 3), 10)': -256 + 3 + 10,
};

test.each(['spirv', 'wgsl', 'glsl'])('integer dot products through %s, at run time and as constants', async (route) => {
  const list = `int[](${Object.keys(PRODUCTS).map((call) => `int(${call})`)})`;
  const { length } = Object.keys(PRODUCTS);
  const source = kernel(
    `${DOTS} layout(binding = 0) buffer Out { int a, b; int computed[${length}], folded[${length}]; };`,
    `if (i > 0u) return;
    { int A = a, B = b; computed = ${list}; }
    { const int A = int(0x80ff0301u), B = 0x7f02fdff; const int K[] = ${list}; folded = K; }`,
  );
  const given = new Int32Array(2 + 2 * length);
  given.set([0x80ff0301, 0x7f02fdff]);
  const { Out } = await runKernel(route, source, { buffers: { Out: given } });
  expect([...new Int32Array(Out)].slice(2)).toEqual([...Object.values(PRODUCTS), ...Object.values(PRODUCTS)]);
});

test('dot products of narrow and wide vectors', async () => {
  const source = kernel(
    `${TYPES}${DOTS} layout(binding = 0) buffer Out { int64_t n; };`,
    `if (i == 0u) n = dotEXT(u8vec4(n), i8vec4(-1)) + dotEXT(i16vec2(n), i16vec2(300)) + dotEXT(i64vec2(n), i64vec2(1l << 32, 0));`,
  );
  const { Out } = await runKernel('spirv', source, { buffers: { Out: BigInt64Array.of(200n) } });
  expect(new BigInt64Array(Out)[0]).toBe(-800n + 120000n + (200n << 32n));
});

const MEMORY = `${SCOPES} shared int n; layout(binding = 0) readonly buffer B { int fixedValue; };`;

/** In a row, `Acquire` stands for `gl_SemanticsAcquire`, and `Shared` for `gl_StorageSemanticsShared`. */
function call(body: string, wrong: string, right: string, says: RegExp, glslangMisses?: string): Refusal {
  const spell = (text: string): string =>
    text.replace(/\b(Acquire|Release|Make|Volatile)/g, 'gl_Semantics$&').replace(/\bShared/g, 'gl_StorageSemantics$&');
  return { source: kernel(MEMORY, spell(body)), wrong: spell(wrong), right: spell(right), says, glslangMisses };
}

const declaration = (text: string, wrong: string, right: string, says: RegExp, body = ''): Refusal => ({
  source: kernel(text, body),
  wrong,
  right,
  says,
});

const WIDE_IMAGES = TYPES + enable('EXT_shader_image_int64');

testRefusals({
  'a load that releases': call('atomicLoad(n, 2, Shared, @);', 'Release', 'Acquire', /cannot release/),
  'a store that acquires': call('atomicStore(n, 1, 2, Shared, @);', 'AcquireRelease', 'Release', /cannot acquire/),
  'a failed swap that releases': call(
    'atomicCompSwap(n, 1, 2, 2, Shared, AcquireRelease, Shared, @);',
    'Release',
    'Acquire',
    /cannot release/,
  ),
  'a swap that is half volatile': call(
    'atomicCompSwap(n, 1, 2, 2, 0, Volatile, 0, @);',
    '0',
    'Volatile',
    /if and only if/,
  ),
  'two orders': call('atomicAdd(n, 1, 2, Shared, @);', 'Acquire | Release', 'AcquireRelease', /only one of/),
  'storage as semantics': call('atomicAdd(n, 1, 2, 0, @);', 'Shared', '0', /gl_Semantics\*/),
  'semantics as storage': call('atomicAdd(n, 1, 2, @, Acquire);', 'Acquire', 'Shared', /gl_StorageSemantics\*/),
  'availability without a release': call(
    'memoryBarrier(2, Shared, MakeAvailable | @);',
    'Acquire',
    'Release',
    /must release/,
  ),
  'visibility without an acquire': call(
    'memoryBarrier(2, Shared, MakeVisible | @);',
    'Release',
    'Acquire',
    /must acquire/,
  ),
  'a relaxed memory barrier': call('memoryBarrier(2, Shared, @);', '0', 'Release', /must acquire, release/),
  'a barrier on no storage': call('controlBarrier(2, 2, @, Release);', '0', 'Shared', /orders nothing/),
  'a volatile barrier': call('controlBarrier(2, 2, 0, @);', 'Volatile', '0', /for atomic functions/),
  'a scope that varies': call('controlBarrier(2, @, 0, 0);', 'n', '2', /must be a constant/),
  'an unknown scope': call('atomicAdd(n, 1, @, 0, 0);', '9', '1', /gl_Scope\*/, 'scope must be a gl_Scope* value'),
  'an atomic load of a local': call('int own; atomicLoad(@, 1, 0, 0);', 'own', 'fixedValue', /buffer or shared/),
  'an atomic store to readonly memory': call('atomicStore(@, 1, 1, 0, 0);', 'fixedValue', 'n', /readonly/),
  'two kinds of coherence': declaration(
    `${SCOPES} layout(binding = 0) devicecoherent @ buffer B { int n; };`,
    'subgroupcoherent',
    'nonprivate',
    /cannot be used with/,
  ),
  'a coherent sampler': declaration(
    `${SCOPES} layout(binding = 0) @ uniform sampler2D s;`,
    'workgroupcoherent',
    'nonprivate',
    /image or in a buffer/,
  ),
  'a coherent shared variable': declaration(`${SCOPES} @ shared int n;`, 'workgroupcoherent', '', /cannot be used on/),
  'an image that loses its coherence': declaration(
    `${SCOPES} layout(binding = 0) workgroupcoherent writeonly uniform image2D image; void f(@ writeonly image2D p) {}`,
    '',
    'workgroupcoherent',
    /workgroupcoherent/,
    'f(image);',
  ),
  'a minimum of floats with only the first extension': declaration(
    `${enable('EXT_shader_atomic_float@')} shared float x;`,
    '',
    '2',
    /GL_EXT_shader_atomic_float2/,
    'atomicMin(x, 1.0);',
  ),
  'bit operations on a float': declaration(
    `${FLOATS} shared float x;`,
    'Or',
    'Add',
    /no function matches/,
    'atomic@(x, 1.0);',
  ),
  '64-bit atomics without their extension': declaration(
    `${TYPES}@ shared int64_t x;`,
    '',
    enable('EXT_shader_atomic_int64'),
    /GL_EXT_shader_atomic_int64/,
    'atomicAdd(x, 1l);',
  ),
  'a 64-bit image with a 32-bit format': {
    ...declaration(`${WIDE_IMAGES} layout(binding = 0, @) uniform u64image2D image;`, 'r32ui', 'r64ui', /texels/),
    glslangMisses: 'the format qualifier used must match the type of the image',
  },
  'an atomic load from an image of four components': declaration(
    `${SCOPES} layout(binding = 0, @) uniform iimage2D image;`,
    'rgba32i',
    'r32i',
    /one 32-bit component/,
    'imageAtomicLoad(image, ivec2(0), 1, 0, 0);',
  ),
  'a dot product of floats': declaration(DOTS, 'vec2', 'ivec2', /no function matches/, 'dotEXT(@(1), ivec2(1));'),
});
