import { expect, test } from 'vitest';
import { codeOf, complaints, layoutOf } from '../testing/emit';

const EXTENSIONS = `KHR_shader_subgroup_arithmetic KHR_shader_subgroup_shuffle KHR_shader_subgroup_vote EXT_shader_quad_control
  KHR_memory_scope_semantics EXT_integer_dot_product NV_compute_shader_derivatives EXT_shader_image_int64`;
const HEAD = `#version 460\n${EXTENSIONS.replace(/\S+\s*/g, (name) => `#extension GL_${name.trim()} : require\n`)}`;

const BODY_LINE = HEAD.split('\n').length + 1;

const shader = (body: string, globals = '', stage = 'compute') => ({
  api: 'vulkan',
  [stage]: `${HEAD}layout(binding = 0) ${stage === 'vertex' ? 'readonly' : ''} buffer B { int n; }; ${globals}\nvoid main() { ${body} }`,
});

test.each([
  ['', [], undefined],
  ['subgroupBarrier();', [], undefined],
  ['subgroupAdd(n);', ['subgroups'], undefined],
  ['n = int(gl_SubgroupID);', ['subgroups'], ['subgroup_id']],
  ['n = dotPacked4x8AccSatEXT(n, n, n);', [], ['packed_4x8_integer_dot_product']],
  ['n = dotPacked4x8EXT(n, 1u) + dotEXT(ivec2(n), ivec2(n));', [], undefined],
])('the layout lists what %j needs, whether or not it is optimised away', (body, features, languageFeatures) => {
  const { requiredFeatures, requiredLanguageFeatures } = layoutOf(shader(body));
  expect([requiredFeatures, requiredLanguageFeatures]).toEqual([features, languageFeatures]);
});

test("a shuffle by a constant distance is WGSL's own, and the author's names do not hide it", () => {
  const code = codeOf(
    shader(
      'n = subgroupShuffleXor(n, 1u); n = subgroupShuffleXor(subgroupShuffle(), uint(n));',
      'shared int s; int subgroupShuffle() { for (int i = 0; i < n; i++) s += i; return s; }',
    ),
  );
  expect(code).toMatch(/subgroupShuffleXor\(.*, 1u\)/);
  expect(code).toMatch(/subgroupShuffle\(.* \^ /);
  expect(code).not.toContain('fn subgroupShuffle(');
});

test('a barrier for less than the workgroup becomes one for all of it', () => {
  expect(codeOf(shader('n = 1; subgroupMemoryBarrierBuffer();'))).toMatch(
    /storageBarrier\(\);\s+workgroupBarrier\(\);/,
  );
  expect(
    codeOf(shader('n = 1; memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsShared, gl_SemanticsRelease);')),
  ).toMatch(/1;\s+workgroupBarrier\(\);/);
});

test.each([
  'if (gl_SubgroupID == 0u) { n = 1; subgroupBarrier(); }',
  'if (n++ > 0) subgroupBarrier();',
  'if (subgroupElect()) subgroupMemoryBarrier();',
])('the whole workgroup goes to the barrier of a subgroup: %s', (body) => {
  expect(codeOf(shader(body))).toMatch(/^ {2}workgroupBarrier\(\);/m);
});

test.each([
  ['unsupported-memory-order', 'atomicAdd(n, 1, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease);'],
  ['unsupported-memory-order', 'memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);'],
  ['unsupported-memory-order', 'subgroupBarrier();', '', 'fragment'],
  ['unsupported-function', 'gl_Position.x = subgroupAdd(1.0);', '', 'vertex'],
  ['unsupported-function', 'n = int(subgroupQuadAny(n > 0));', '', 'fragment'],
  ['unsupported-function', 'n = int(dFdx(float(n)));', 'layout(local_size_x = 4, derivative_group_linearNV) in;'],
  ['unsupported-reconvergence', '', 'layout(full_quads) in;', 'fragment'],
  [
    'unsupported-image-atomic',
    'n = imageAtomicLoad(image, 0, 1, 0, 0);',
    'layout(binding = 1, r32i) uniform iimage1D image;',
  ],
])('%s: %s', (code, body, globals = '', stage = 'compute') => {
  expect(complaints(shader(body, globals, stage))).toEqual([expect.stringMatching(`^${BODY_LINE} ${code}`)]);
});

test('an image of 64-bit integers is refused', () => {
  const sources = shader('n = imageSize(image);', 'layout(binding = 1, r64i) uniform i64image1D image;');
  expect(complaints(sources)).toEqual([expect.stringMatching(`^${BODY_LINE - 1} unsupported-`)]);
});
