import { arrayOf, builtinType } from '@tepui/glsl-ir';
import { describe, expect, test } from 'vitest';
import { expectError, linkSources } from '../testing/link-sources';
import { fitsInVectors } from './vector-packing';

const expectTooMany = (dialect, sources, resourceLimits, message) =>
  expectError(dialect, sources, `too-many-resources: ${message}`, { resourceLimits });

describe('resource limits', () => {
  test('subroutine uniforms without locations are counted', () =>
    expectTooMany(
      '450',
      {
        frag: 'subroutine void T(); subroutine(T) void f() {} subroutine uniform T ①u[3]; void main() { u[0](); }',
      },
      { gl_MaxSubroutineUniformLocations: 2 },
      'the fragment stage uses 3 subroutine uniforms, and gl_MaxSubroutineUniformLocations allows 2',
    ));
  test.each([
    [
      'uniform dvec4 ①u[2];',
      'u',
      'gl_MaxFragmentUniformComponents',
      15,
      'the fragment stage uses 16 uniform components',
    ],
    ['uniform sampler2D ①u[3];', 'u[0]', 'gl_MaxTextureImageUnits', 2, 'the fragment stage uses 3 samplers'],
    ['uniform sampler2D ①u[3];', 'u[0]', 'gl_MaxCombinedTextureImageUnits', 2, 'the program uses 3 samplers'],
    ['writeonly uniform image2D ①u[3];', 'u[0]', 'gl_MaxFragmentImageUniforms', 2, 'the fragment stage uses 3 images'],
    [
      'layout(binding = 0) uniform atomic_uint ①u[3];',
      'u[0]',
      'gl_MaxFragmentAtomicCounters',
      2,
      'the fragment stage uses 3 atomic counters',
    ],
    [
      'layout(binding = 0) uniform atomic_uint ①u;',
      'u',
      'gl_MaxFragmentAtomicCounterBuffers',
      0,
      'the fragment stage uses 1 atomic counter buffers',
    ],
    ['uniform B { int i; } ①u[3];', 'u[0].i', 'gl_MaxUniformBlocks', 2, 'the fragment stage uses 3 uniform blocks'],
    [
      'buffer B { int i; } ①u[3];',
      'u[0].i',
      'gl_MaxShaderStorageBlocks',
      2,
      'the fragment stage uses 3 storage blocks',
    ],
    [
      'buffer B { int i; } ①u[3];',
      'u[0].i',
      'gl_MaxCombinedShaderOutputResources',
      2,
      'the program uses 3 images, storage blocks and outputs',
    ],
    ['uniform B { int i[4]; } ①u;', 'u.i', 'gl_MaxUniformBlockSize', 63, "uniform block 'B' uses 64 bytes"],
    ['in vec4 ①u[2];', 'u', 'gl_MaxFragmentInputComponents', 7, 'the fragment stage uses 8 input components'],
  ])('hold %s if it is active', (declaration, use, name, limit, usage) => {
    const frag = `${declaration} void main() { ${use}; }`;
    expectTooMany(450, { frag }, { [name]: limit }, `${usage}, and ${name} allows ${limit}`);
    expect(linkSources(450, { frag }, { resourceLimits: { [name]: limit + 1 } }).ok).toBe(true);
    expect(linkSources(450, { frag: declaration }, { resourceLimits: { [name]: limit } }).ok).toBe(true);
  });
  test('hold all the vertices of a geometry shader', () =>
    expectTooMany(
      450,
      { vert: '', geom: 'layout(points) in; layout(points, ①max_vertices = 200) out; out mat4 ②m; void main() { m; }' },
      { gl_MaxGeometryTotalOutputComponents: 1024 },
      'the geometry stage writes 3200 output components in all, and gl_MaxGeometryTotalOutputComponents allows 1024',
    ));
  test('hold shared memory', () =>
    expectTooMany(
      450,
      { comp: 'layout(local_size_x = 1) in; shared vec4 ①s[4096]; void main() { s; }' },
      {},
      'the compute stage uses 65536 bytes of shared memory, and gl_MaxComputeSharedMemorySize allows 32768',
    ));
  test('bound what is reflected', () =>
    expectError(
      'vulkan',
      { vert: 'struct S { int i; }; layout(binding = 0) uniform B { S s[1000][1000]; } ①b;' },
      "limit-reflection: with uniform block 'B', the program has over 524288 resources to reflect",
    ));
});

describe('WebGL packing', () => {
  const fits = (rows, ...types) =>
    fitsInVectors(
      types.map((type) => arrayOf(builtinType(type.split('*')[0]), Number(type.split('*')[1] ?? 1))),
      rows,
    );
  test('puts floats beside a vec3', () =>
    expect([fits(2, 'vec3*2', 'float', 'float'), fits(2, 'vec3', 'vec3', 'vec2')]).toEqual([true, false]));
  test('puts two vec2 in a row', () => expect(fits(3, 'vec2*3', 'vec2*2', 'float')).toBe(true));
  test('keeps an array in one column', () =>
    expect([fits(4, 'float*4', 'float*4'), fits(4, 'float*5')]).toEqual([true, false]));
  test('gives a mat2 two whole rows', () => expect(fits(2, 'mat2', 'float')).toBe(false));
  const uniforms = { vert: 'uniform float ①u[5]; void main() { u[0]; }', frag: '' };
  const limits = { gl_MaxVertexUniformVectors: 4, gl_MaxVaryingVectors: 4 };
  test('applies to uniforms', () =>
    expectTooMany(
      'webgl1',
      uniforms,
      limits,
      'the uniforms of the vertex stage cannot be packed into the 4 vectors that gl_MaxVertexUniformVectors allows',
    ));
  test('applies to varyings', () =>
    expectTooMany(
      'webgl1',
      { vert: 'varying float ①v[5]; void main() { v[0] = 1.; }', frag: 'varying float v[5]; void main() { v[0]; }' },
      limits,
      'the outputs of the vertex stage cannot be packed into the 4 vectors that gl_MaxVaryingVectors allows',
    ));
  test('does not apply to ES', () => expect(linkSources('100 es', uniforms, { resourceLimits: limits }).ok).toBe(true));
});
