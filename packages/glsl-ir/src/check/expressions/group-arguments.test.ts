import { expect, test } from 'vitest';
import { compile } from '../../../../builtins/src/testing/compile';

const HEAD = `#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { int n; readonly int given; writeonly int made; int16_t narrow; };`;

const messages = (body: string, stage = 'compute', api = 'vulkan'): string[] =>
  compile(`${HEAD}\nvoid main() { ${body} }`, { stage, api }).diagnostics.map(({ message }) => message);

test.each([
  'atomicStore(made, atomicLoad(given, gl_ScopeDevice, 0, 0), gl_ScopeDevice, 0, 0);',
  'const int ORDER = gl_SemanticsRelease | gl_SemanticsMakeAvailable; memoryBarrier(2, gl_StorageSemanticsImage, ORDER);',
  'n = subgroupBroadcast(n, n);',
])('takes %s', (body) => expect(messages(body)).toEqual([]));

test.each([
  ['atomicLoad(made, 1, 0, 0);', /writeonly/],
  ['atomicLoad(narrow, 1, 0, 0);', /no function matches/],
  ['subgroupClusteredRotate(n, 1, 3);', /'clusterSize' argument .* must be a power of two/],
  ['atomicCompSwap(n, 0, 1, 1, 0, 0, 64, gl_SemanticsRelease);', /'semUnequal' argument .* cannot release/],
])('refuses %s', (body, message) => expect(messages(body)).toEqual([expect.stringMatching(message)]));

test('the extensions for derivatives are named only in a stage that they would help', () => {
  expect(messages('dFdx(1.0);', 'vertex')).toEqual(["'dFdx' is only available in fragment shaders"]);
  expect(messages('dFdx(1.0);')[0]).toContain('needs GL_KHR_compute_shader_derivatives');
});
