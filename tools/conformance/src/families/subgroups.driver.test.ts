import { afterAll, describe, expect, test } from 'vitest';
import { closeDawn } from '../drivers/webgpu/device';
import { runKernel, spirvKernel } from './kernels';
import { testRefusals } from './refusals';
import { runSpirvKernel } from './vulkan-kernel';

afterAll(closeDawn);

const enable = (names: string): string => names.replace(/\S+ ?/g, (name) => `#extension GL_${name} : require\n`);
const parts = (names: string): string => enable(names.replace(/\S+/g, 'KHR_shader_subgroup_$&'));
const ALL = parts('basic vote arithmetic ballot shuffle shuffle_relative clustered quad rotate');

const SIZE = 16;
const INPUT = Int32Array.of(5, -3, 7, 2, -8, 1, 4, -1, 3, 6, -2, 9, -7, 2, 8, -4);

/** Each `put` fills the next slot of its invocation. `i`, `u`, `f` and `t` differ from one invocation to the next. */
function kernel(head: string, body: string, functions = ''): string {
  return `#version 450
    ${head}
    layout(local_size_x = ${SIZE}) in;
    layout(binding = 0) readonly buffer In { int given[]; };
    layout(binding = 1) buffer Out { float results[]; };
    uint slot = 0u;
    void put(float value) { results[${SIZE}u * slot++ + gl_LocalInvocationIndex] = value; }
    ${functions}
    void main() {
      int i = given[gl_LocalInvocationIndex]; uint u = uint(i + 9); float f = float(i); bool t = i > 1;
      ${body}
    }`;
}

const putting = (expressions: readonly string[]): string => expressions.map((e) => `put(float(${e}));`).join('\n');

async function results(route, source: string): Promise<number[]> {
  const { Out } = await runKernel(route, source, {
    buffers: { In: INPUT, Out: new Float32Array(SIZE * 100).fill(99) },
  });
  return [...new Float32Array(Out)];
}

function reductions(operators: string, operands: string): string[] {
  return operators
    .split(' ')
    .flatMap((name) =>
      operands
        .split(' ')
        .flatMap((x) => [
          ...['', 'Inclusive', 'Exclusive'].map((span) => `subgroup${span}${name}(${x})`),
          `subgroupClustered${name}(${x}, 4u)`,
        ]),
    );
}

const MASKS = ['Eq', 'Ge', 'Gt', 'Le', 'Lt'];
const OF_BALLOTS = ['BitCount', 'InclusiveBitCount', 'ExclusiveBitCount', 'FindLSB', 'FindMSB'];

const PORTABLE = {
  'reductions and scans skip inactive invocations': kernel(
    ALL,
    `if ((i & 3) != 3) { ${putting([...reductions('Add Mul', 'f'), ...reductions('Min Max', 'i u vec2(f,-f)'), ...reductions('And Or Xor', 'u t')])} }`,
  ),
  'votes, ballots and masks': kernel(
    ALL,
    `if (i != 5) { uvec4 b = subgroupBallot(t); ${putting([
      'subgroupElect()',
      ...[
        'All(t)',
        'All(i > -9)',
        'Any(t)',
        'Any(i > 8)',
        'AllEqual(t)',
        'AllEqual(ivec2(1, i))',
        'AllEqual(vec2(slot))',
      ].map((call) => `subgroup${call}`),
      'b.x',
      'subgroupInverseBallot(b)',
      'subgroupBallotBitExtract(b, u % gl_SubgroupSize)',
      'subgroupBroadcastFirst(i)',
      ...OF_BALLOTS.map((name) => `subgroupBallot${name}(b)`),
      ...MASKS.map((relation) => `gl_Subgroup${relation}Mask.x`),
      'gl_SubgroupLeMask[u & 1u]',
      'gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID + 100u * gl_NumSubgroups',
    ])} }`,
  ),
  'values move between lanes': kernel(
    ALL,
    `uint id = gl_SubgroupInvocationID, two = uint(given[3]);
    int up = subgroupShuffleUp(i, 1u), down = subgroupShuffleDown(i, two);
    ${putting([
      'id < 1u ? 0 : up',
      'id + 2u < gl_SubgroupSize ? down : 0',
      ...['Broadcast(f, 1u)', 'Broadcast(t, two)', 'Shuffle(i, u & 3u)', 'ShuffleXor(t, 1u)', 'ShuffleXor(f, u & 3u)']
        .concat(
          'Rotate(i, two)',
          'ClusteredRotate(u, 3u, 4u)',
          'QuadBroadcast(i, 3u)',
          'QuadBroadcast(ivec2(1, i), two).y',
        )
        .concat('QuadSwapHorizontal(t)', 'QuadSwapVertical(f)', 'QuadSwapDiagonal(u)')
        .map((call) => `subgroup${call}`),
    ])}`,
  ),
  'no call is merged or moved across control flow': kernel(
    ALL,
    `put(subgroupAdd(f)); if (t) put(subgroupAdd(f)); else put(-subgroupAdd(f));
    put(t ? subgroupAdd(1.0) : subgroupAdd(1.0));
    put(float(t && subgroupAll(t))); bool all = subgroupAll(t); put(float(t && all));
    put(early(t)); put(nested(i));
    float before = subgroupAdd(1.0), total = 0.0;
    for (int k = 0; k < 3; k++) { if (k == i) continue; total += subgroupAdd(1.0); if (k + 4 == i) break; }
    put(total + 100.0 * subgroupAdd(1.0));
    for (;;) if (subgroupBroadcastFirst(u & 3u) == (u & 3u)) { total = subgroupAdd(1.0); break; }
    put(total);
    if (i < 0) return;
    put(before); put(subgroupAdd(1.0));`,
    `float early(bool t) { float all = subgroupAdd(1.0); if (t) return subgroupAdd(2.0); return all; }
    float nested(int i) { if (i > 0) { if (i > 5) return 0.0; } return subgroupAdd(1.0); }`,
  ),
  'a subgroup shares memory across its barrier': kernel(
    ALL,
    `passed[gl_LocalInvocationIndex] = f; subgroupMemoryBarrierShared(); subgroupBarrier();
    put(passed[gl_LocalInvocationIndex ^ 1u]);`,
    `shared float passed[${SIZE}];`,
  ),
};

const ONLY_VULKAN = {
  'scalars of other widths': kernel(
    ALL + enable('int8 int16 int64 float16'.replace(/\w+/g, 'EXT_shader_subgroup_extended_types_$&')),
    putting([
      'subgroupMin(int8_t(i))',
      'subgroupInclusiveAdd(u16vec2(u)).y',
      'subgroupShuffleXor(int64_t(i) << 32, 1u) >> 31',
      'subgroupMax(float16_t(f))',
      'subgroupAdd(double(f))',
    ]),
  ),
  'votes in a quad': kernel(
    parts('vote') + enable('EXT_shader_quad_control'),
    putting(['subgroupQuadAll(i > -4)', 'subgroupQuadAny(i > 7)']),
  ),
};

describe.each([
  ...Object.entries(PORTABLE).map(([name, source]) => [name, source, ['spirv', 'wgsl', 'glsl']]),
  ...Object.entries(ONLY_VULKAN).map(([name, source]) => [name, source, ['spirv']]),
])('%s', (_, source, routes) => {
  let expected: number[] | undefined;
  test.each(routes)('as glslc has it, through %s', async (route) => {
    expected ??= await results('glslc', source);
    expect(expected[1]).not.toBe(99);
    expect(await results(route, source)).toEqual(expected);
  });
});

test.each([undefined, 'vulkan1.0'])("ARB's ballots run on %s", async (targetEnv) => {
  const source = kernel(
    enable('ARB_gpu_shader_int64 ARB_shader_ballot'),
    putting([
      'ballotARB(t)',
      'readInvocationARB(i, uint(given[3])) + readFirstInvocationARB(i)',
      'gl_SubGroupInvocationARB + gl_SubGroupSizeARB',
      'gl_SubGroupLtMaskARB',
    ]),
  );
  const buffers = { In: INPUT, Out: new Float32Array(SIZE * 100).fill(99) };
  const { Out } = runSpirvKernel(spirvKernel(source, { targetEnv }), { buffers });
  expect([...new Float32Array(Out)]).toEqual(await results('glslc', source));
});

test.each([
  ['KHR', 'layout(derivative_group_linearKHR) in;', [-8, -8, -5, -5, 2, 5, 2, 5]],
  ['NV', '', [0, 0, 0, 0, 0, 0, 0, 0]],
])("%s's derivatives in a compute shader with '%s'", async (vendor, layout, expected) => {
  const source = kernel(
    enable(`${vendor}_compute_shader_derivatives`) + layout,
    putting(['dFdxFine(f)', 'dFdyFine(f)']),
  );
  const found = await results('spirv', source);
  expect([...found.slice(0, 4), ...found.slice(SIZE, SIZE + 4)]).toEqual(expected);
});

const shader = (head: string, body: string): string => `#version 450\n${head}\nvoid main() { ${body} }`;
const ONE = 'layout(local_size_x = 1) in;';
const DERIVATIVES = enable('KHR_compute_shader_derivatives');

testRefusals({
  'a function of another part': {
    source: shader(parts('vote @'), 'subgroupAdd(1);'),
    wrong: 'ballot',
    right: 'arithmetic',
    says: /GL_KHR_shader_subgroup_arithmetic/,
  },
  'a sum of bools': { source: shader(ALL, 'subgroup@(true);'), wrong: 'Add', right: 'Or', says: /no function matches/ },
  'a cluster that is no power of two': {
    source: shader(ALL, 'subgroupClusteredAdd(1, @);'),
    wrong: '6',
    right: '8',
    says: /power of two/,
  },
  'an empty cluster': {
    source: shader(ALL, 'subgroupClusteredOr(1, @);'),
    wrong: '0',
    right: '1',
    says: /power of two/,
  },
  'a cluster that is not constant': {
    source: shader(`${ALL} layout(constant_id = 0) const uint N = 4;`, 'subgroupClusteredMin(1, @);'),
    wrong: 'N',
    right: '4',
    says: /must be a constant/,
  },
  'a lane that varies, outside Vulkan': {
    source: shader(ALL + ONE, 'subgroupBroadcast(1, @);'),
    api: 'gl',
    wrong: 'gl_SubgroupSize',
    right: '1',
    says: /must be a constant/,
  },
  "the workgroup's subgroups in a fragment shader": {
    source: shader(ALL, 'uint n = @;'),
    stage: 'fragment',
    wrong: 'gl_NumSubgroups',
    right: 'gl_SubgroupSize',
    says: /gl_NumSubgroups/,
  },
  'a barrier on shared memory in a vertex shader': {
    source: shader(ALL, 'subgroupMemoryBarrier@();'),
    stage: 'vertex',
    wrong: 'Shared',
    right: 'Buffer',
    says: /subgroupMemoryBarrierShared/,
  },
  'a store to a mask': {
    source: shader(ALL, 'uvec4 m; @ = m;'),
    wrong: 'gl_SubgroupEqMask',
    right: 'm',
    says: /gl_SubgroupEqMask/,
  },
  'a vote in a quad without its extension': {
    source: shader(parts('vote') + enable('@'), 'subgroupQuadAny(true);'),
    wrong: 'KHR_shader_subgroup_quad',
    right: 'EXT_shader_quad_control',
    says: /GL_EXT_shader_quad_control/,
  },
  'full quads outside a fragment shader': {
    source: shader(`${enable('EXT_shader_quad_control')} layout(@) in;`, ''),
    wrong: 'full_quads',
    right: 'quad_derivatives',
    says: /full_quads/,
  },
  'derivatives in a compute shader without an extension': {
    source: shader('@\nlayout(local_size_x = 4) in;', 'dFdx(1.0);'),
    wrong: '',
    right: `${DERIVATIVES} layout(derivative_group_linearKHR) in;`,
    says: /dFdx/,
  },
  'derivatives with no group': {
    source: shader(`${DERIVATIVES} layout(local_size_x = 4 @) in;`, ''),
    wrong: '',
    right: ', derivative_group_linearKHR',
    says: /no derivative group/,
  },
  'two derivative groups': {
    source: shader(
      `${DERIVATIVES} layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsKHR) in; layout(derivative_group_@KHR) in;`,
      '',
    ),
    wrong: 'linear',
    right: 'quads',
    says: /derivative group/,
  },
  'quads in an odd workgroup': {
    source: shader(`${DERIVATIVES} layout(local_size_x = 4, local_size_y = @, derivative_group_quadsKHR) in;`, ''),
    wrong: '3',
    right: '2',
    says: /even workgroup size/,
  },
});
